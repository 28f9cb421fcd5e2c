// The dialog that reports a player or a match.
import { busy } from "../kit/actions.js";
import { api, ensurePlayer } from "../kit/api.js";
import { $, el, fill } from "../kit/dom.js";
import { readForm } from "../kit/forms.js";
import { unfitAnswers } from "../kit/suggestions.js";
import { toast } from "../kit/toasts.js";

const dialog = $("#report");
const form = $("form", dialog);
const opener = $("#open-report");

async function offerSeats(id) {
  await ensurePlayer();
  const match = await api.get(`/matches/${id}`);
  const others = match.seats.filter((seat, index) => index !== match.you && seat.bot === null);
  fill(form.elements.player, others.map(({ name }) => el("option", {}, name)), others.length !== 1 && el("option", { value: "" }, "The match as a whole"));
  fill($("#report-answers"), unfitAnswers(match.puzzles, { match: id }));
}

opener.addEventListener("click", () =>
  busy(opener, async () => {
    if (form.elements.match) await offerSeats(form.elements.match.value);
    dialog.showModal();
  }),
);

form.addEventListener("change", () => (form.elements.details.required = form.elements.reason.value === "other"));

form.addEventListener("submit", (event) => {
  event.preventDefault();
  busy($("[type=submit]", form), async () => {
    await api.post("/reports", readForm(form));
    dialog.close();
    form.reset();
    toast("Thank you. You will hear when a moderator has dealt with it.");
  });
});
