// Draws one puzzle's rows as the server marked them, with a draft row under them.
import { animate, avatar, el, fill, icon } from "./dom.js";
import { plural } from "./format.js";
import { describe, tiles } from "./tiles.js";
import { announce } from "./toasts.js";

// A long duel starts with this many rows and grows, so its tiles stay large for as long as they can.
const ROWS_AT_FIRST = 6;

export class Board {
  #list = el("div", { class: "board-rows", role: "group", "aria-label": "Board" });
  #key = null;
  #rows = [];
  #draftRow = null;
  #draft = "";

  constructor(container) {
    container.classList.add("board");
    fill(container, this.#list);
    new ResizeObserver(() => this.#scrollToDraft()).observe(container);
  }

  /**
   * Rows added since the last call with the same `key` flip and are announced; resolves when they have.
   *
   * key       names the puzzle
   * rows      as the API gives them: {word, marks, carried, seat?, points?}
   * left      how many more guesses the board can take; 0 hides the draft row
   * names     the seats' names, to show who played each row and its points
   * revealed  [{position, letter}], shown in the draft row
   * ahead     the player is typing ahead of their turn
   */
  async draw({ key, length, rows, left, names = null, revealed = [], ahead = false }) {
    if (key !== this.#key || rows.length < this.#rows.length) this.#rows = [];
    const known = this.#rows.length;
    const added = rows.slice(known).map((row) => markedRow(row, names));
    const flipping = key === this.#key ? added : [];
    this.#key = key;
    this.#rows.push(...added);

    const blank = (kind) => el("div", { class: `board-row ${kind}`, "aria-hidden": "true" }, tiles(" ".repeat(length)));
    const open = Math.min(left, Math.max(ROWS_AT_FIRST - rows.filter((row) => !row.carried).length, 1));
    const empty = Array.from({ length: open }, (_, index) => blank(index ? "blank" : "draft"));
    this.#draftRow = empty[0] ?? null;
    this.#draftRow?.classList.toggle("ahead", ahead);
    for (const { position, letter } of revealed) this.#draftRow?.children[position].setAttribute("data-hint", letter);

    // Rows already shown stay in the document, or a flip in progress would start again.
    [...this.#list.children].slice(known).forEach((node) => node.remove());
    this.#list.append(...added, ...empty);
    this.#list.classList.toggle("annotated", Boolean(names) || rows.some((row) => row.carried));
    this.#list.style.setProperty("--length", length);
    this.#list.style.setProperty("--rows", this.#list.children.length || 1);
    this.showDraft(this.#draft);

    flipping.forEach((node) => announce(node.getAttribute("aria-label")));
    await Promise.all(flipping.map((node) => animate(node, "flipping")));
  }

  showDraft(text, { sending = false } = {}) {
    this.#draft = text;
    this.#draftRow?.classList.toggle("sending", sending);
    [...(this.#draftRow?.children ?? [])].forEach((tile, place) => {
      tile.textContent = text[place] ?? "";
      tile.classList.toggle("typed", place < text.length);
      tile.classList.toggle("next", place === text.length);
    });
    this.#scrollToDraft();
  }

  async shake() {
    if (this.#draftRow) await animate(this.#draftRow, "shaking");
  }

  /** The last row jumps for joy. */
  async celebrate() {
    if (this.#rows.length) await animate(this.#rows.at(-1), "cheering");
  }

  #scrollToDraft() {
    this.#list.scrollTop = this.#list.scrollHeight;
  }
}

function markedRow(row, names) {
  const name = row.carried ? null : names?.[row.seat];
  const marks = describe(row.word, row.marks);
  const label = name ? `${name} played ${marks}. ${plural(row.points, "point")}.` : `${row.carried ? "Carried " : ""}${marks}.`;
  const letters = tiles(row.word, row.marks);
  letters.forEach((tile, place) => tile.style.setProperty("--place", place));
  return el(
    "div",
    { class: `board-row ${row.carried ? "carried" : "played"}`, role: "img", "aria-label": label, "data-series": row.seat },
    letters,
    row.carried && el("span", { class: "row-note before", title: "Carried from an earlier puzzle" }, icon("carry")),
    name && el("span", { class: "row-note before", title: name }, avatar(name)),
    name && el("span", { class: "row-note after" }, `+${row.points}`),
  );
}
