import { onSubmit } from "../kit/actions.js";
import { api } from "../kit/api.js";
import { $, $$, el, fill, goTo } from "../kit/dom.js";
import { rememberOptions } from "../kit/forms.js";
import { matchUrl } from "../matches/play/names.js";
import { chosenOptions } from "../matches/play/options.js";
import { page, path, system } from "./ladder-state.js";
import { field, select } from "./parts.js";

const form = $("#club-match-form");
rememberOptions(form);
// The opponents decide the number of seats.
$("[name=seats]", form).closest("fieldset").hidden = true;

export function openMatchForm() {
  const others = page.members.filter(({ name }) => name !== page.me).map(({ name }) => [name, name]);
  const opponent = (_, index) => field(index ? "And" : "Opponent", select(index ? [["", "Nobody"], ...others] : others));
  const alone = el("p", { class: "notice" }, "You are the only member. Share the club's link first.");
  fill($("#opponents"), others.length ? Array.from({ length: system().max_seats - 1 }, opponent) : alone);
  $("[type=submit]", form).disabled = !others.length;
  $("#club-match").showModal();
}

onSubmit(form, async () => {
  const opponents = $$("#opponents select").map(({ value }) => value).filter(Boolean);
  goTo(matchUrl((await api.post(`${path}/matches`, { ...chosenOptions(form), opponents })).id));
});
