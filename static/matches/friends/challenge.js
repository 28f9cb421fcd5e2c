// The form that challenges one player.
import { api } from "../../kit/api.js";
import { $, $$ } from "../../kit/dom.js";
import { readForm } from "../../kit/forms.js";
import { poolId } from "../play/names.js";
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
  const terms = isRanked() ? { pool: poolId(options) } : options;
  return api.post("/challenges", { opponent: form.dataset.opponent, ...terms });
}

onCreate(form, send);
offerWhatApplies();
form.addEventListener("change", offerWhatApplies);
