// The form that challenges one player.
import { copyField } from "../../kit/actions.js";
import { api } from "../../kit/api.js";
import { $, $$ } from "../../kit/dom.js";
import { readForm } from "../../kit/forms.js";
import { chosenOptions, onCreate } from "../play/options.js";

// What a pool fixes.
const FRIENDLY_ONLY = "[name=length], [name=difficulty], [name=seats]";
const POOL_CHAIN = "5";

const form = $("#challenge-form");
const isRanked = () => readForm(form).stakes === "ranked";

function offerWhatApplies() {
  const ranked = isRanked();
  for (const field of $$(FRIENDLY_ONLY, form)) field.closest(".field").hidden = ranked;
  for (const choice of $$("[name=puzzles]", form)) {
    const tooLong = ranked && Number(choice.value) > Number(POOL_CHAIN);
    choice.closest("label").hidden = tooLong;
    if (tooLong && choice.checked) form.elements.puzzles.value = POOL_CHAIN;
  }
  $("#ranked-note").hidden = !ranked;
}

function send() {
  const options = chosenOptions(form);
  const terms = isRanked() ? { pool: `${options.mode}-${options.clock}${options.hard ? "-hard" : ""}` } : options;
  return api.post("/challenges", { opponent: form.dataset.opponent, ...terms });
}

if (form) {
  onCreate(form, send);
  offerWhatApplies();
  form.addEventListener("change", offerWhatApplies);
} else {
  $("#copy-link").addEventListener("click", () => copyField($("#own-link")));
}
