// The form fields of matches/play/options.html.
import { onSubmit } from "../../kit/actions.js";
import { goTo } from "../../kit/dom.js";
import { readForm, rememberOptions } from "../../kit/forms.js";
import { matchUrl } from "./names.js";

/** Submitting the form calls `create(form)`, and goes to the match that it resolves to. */
export function onCreate(form, create) {
  rememberOptions(form);
  onSubmit(form, async () => goTo(matchUrl((await create(form)).id)));
}

/** The body of POST /matches. */
export function chosenOptions(form) {
  const { puzzles, clock, length, difficulty, seats, hard } = readForm(form);
  const game = puzzles === "1" ? { mode: "og" } : { mode: "go", puzzles: Number(puzzles) };
  return { ...game, clock, difficulty, hard, length: Number(length), seats: Number(seats) };
}
