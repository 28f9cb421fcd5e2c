// Telling the moderators that a word is missing from the lists, or unfit to be an answer.
import { smallButton } from "./actions.js";
import { api } from "./api.js";
import { el } from "./dom.js";
import { toast } from "./toasts.js";

const OFFERED_MS = 6000;
let offer = null;

function suggestButton(text, body) {
  const button = smallButton(text, async () => {
    await api.post("/word-suggestions", body);
    button.remove();
    toast("Thank you. A moderator will look at it.");
  });
  return button;
}

/** After a refusal: offers, for a moment and without taking the focus, to suggest the word. */
export function offerMissing(word) {
  offer?.remove();
  const shown = el("div", { class: "word-offer" }, suggestButton(`A real word? Suggest ${word.toUpperCase()}`, { word, kind: "missing" }));
  offer = shown;
  document.body.append(shown);
  setTimeout(() => shown.remove(), OFFERED_MS);
}

export const withdrawOffer = () => offer?.remove();

/** For a finished game. `source` is {game: id} or {match: id}. */
export function unfitAnswers(puzzles, source) {
  const buttons = puzzles.map(({ answer: word }) => suggestButton(`Report ${word.toUpperCase()}`, { word, kind: "unfit", ...source }));
  return el("details", { class: "unfit small center" }, el("summary", { class: "muted" }, "An offensive or obscure answer?"), el("div", { class: "cluster center" }, buttons));
}
