// Words as tiles, and as speech.
import { el } from "./dom.js";

export const MARK_NAMES = { G: "right place", Y: "wrong place", "-": "absent" };

export const describe = (word, marks) =>
  `${word}: ${[...word].map((letter, place) => `${letter.toUpperCase()} ${MARK_NAMES[marks[place]]}`).join(", ")}`;

export const tiles = (word, marks = "") =>
  [...word].map((letter, place) => el("span", { class: "tile", "data-mark": marks[place] }, letter.trim()));

/** A word outside a board. `classes` may add "small", "center" or "waving". */
export const wordTiles = (word, marks, classes = "") =>
  el("span", { class: `word ${classes}`, role: "img", "aria-label": marks ? describe(word, marks) : word }, tiles(word, marks));
