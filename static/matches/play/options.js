// The form fields of matches/play/options.html.
import { busy } from "../../kit/actions.js";
import { $, goTo } from "../../kit/dom.js";
import { readForm, writeForm } from "../../kit/forms.js";
import { recall, remember } from "../../kit/storage.js";
import { matchUrl } from "./names.js";

/** Restores the form's last choices, and keeps them from now on. */
export function rememberOptions(form) {
  writeForm(form, recall(form.id, {}));
  form.addEventListener("change", () => remember(form.id, readForm(form)));
}

/** Submitting the form calls `create(form)`, and goes to the match that it resolves to. */
export function onCreate(form, create) {
  rememberOptions(form);
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    busy($("[type=submit]", form), async () => goTo(matchUrl((await create(form)).id)));
  });
}

/** The body of POST /matches. */
export function chosenOptions(form) {
  const { puzzles, clock, length, difficulty, seats, hard } = readForm(form);
  const game = puzzles === "1" ? { mode: "og" } : { mode: "go", puzzles: Number(puzzles) };
  return { ...game, clock, difficulty, hard, length: Number(length), seats: Number(seats) };
}
