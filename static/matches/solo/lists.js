// Lists that load a page at a time, and games as they appear in one.
import { busy } from "../../kit/actions.js";
import { api } from "../../kit/api.js";
import { $, el } from "../../kit/dom.js";
import { wordTiles } from "../../kit/tiles.js";
import { gameName, gameUrl, guessCount, guessesOf, isOpen, optionsName, outcomeName } from "./names.js";

/** Fills a section's <ul>, with its button for more and its .empty state. Resolves to whether it has anything. */
export async function pagedList(section, path, draw) {
  const [list, more, empty] = [$("ul", section), $(":scope > button", section), $(".empty", section)];
  let next = path;
  const load = async () => {
    const page = await api.get(next);
    list.append(...page.results.map((item) => el("li", {}, draw(item))));
    next = page.next;
    more.hidden = !next;
    if (empty) empty.hidden = list.children.length > 0;
  };
  more.addEventListener("click", () => busy(more, load));
  await busy(more, load);
  return list.children.length > 0;
}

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
