// The dialog that reports a player or a match.
import { onSubmit, onTap } from "../kit/actions.js";
import { api, ensurePlayer } from "../kit/api.js";
import { $, el, fill } from "../kit/dom.js";
import { unfitAnswers } from "../kit/suggestions.js";
import { toast } from "../kit/toasts.js";

const dialog = $("#report");
const form = $("form", dialog);

async function offerSeats(id) {
  await ensurePlayer();
  const match = await api.get(`/matches/${id}`);
  const others = match.seats.filter((seat, index) => index !== match.you && seat.bot === null);
  fill(form.elements.player, others.map(({ name }) => el("option", {}, name)), others.length !== 1 && el("option", { value: "" }, "The match as a whole"));
  fill($("#report-answers"), unfitAnswers(match.puzzles, { match: id }));
}

onTap($("#open-report"), async () => {
  if (form.elements.match) await offerSeats(form.elements.match.value);
  dialog.showModal();
});

form.addEventListener("change", () => (form.elements.details.required = form.elements.reason.value === "other"));

onSubmit(form, async (values) => {
  await api.post("/reports", values);
  dialog.close();
  form.reset();
  toast("Thank you. You will hear when a moderator has dealt with it.");
});
