// A game as it appears in a list, and its small board.
import { el } from "../../kit/dom.js";
import { wordTiles } from "../../kit/tiles.js";
import { gameName, gameUrl, guessCount, guessesOf, isOpen, optionsName, outcomeName } from "./names.js";

export function miniBoard(rows, { letters = false } = {}) {
  const board = el("div", { class: letters ? "mini lettered" : "mini" }, guessesOf(rows).map((row) => wordTiles(row.word, row.marks)));
  board.style.setProperty("--length", rows[0]?.word.length ?? 5);
  return board;
}

export function gameItem(game) {
  const { rows, answer } = game.puzzles.at(-1);
  const tone = { won: "good", lost: "bad" }[game.status] ?? "brand";
  return el(
    "a",
    { class: "list-item", href: gameUrl(game.id) },
    el("div", { class: "thumbnail", "aria-hidden": "true" }, miniBoard(rows)),
    el(
      "div",
      { class: "grow" },
      el("div", { class: "truncate" }, el("strong", {}, gameName(game)), answer && el("span", { class: "eyebrow" }, ` · ${answer}`)),
      el("div", { class: "muted small truncate" }, optionsName(game)),
      el("span", { class: `badge ${tone}` }, isOpen(game) ? `${guessCount(game.move)} so far` : outcomeName(game)),
    ),
  );
}
