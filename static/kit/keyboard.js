// The keys on the screen, and the real ones.
import { $, el, fill, icon } from "./dom.js";
import { preferences } from "./preferences.js";
import { MARK_NAMES } from "./tiles.js";

const LAYOUTS = {
  qwerty: ["qwertyuiop", "asdfghjkl", "zxcvbnm"],
  azerty: ["azertyuiop", "qsdfghjklm", "wxcvbn"],
  qwertz: ["qwertzuiop", "asdfghjkl", "yxcvbnm"],
};
const WORST_TO_BEST = ["-", "Y", "G"];

export class Keyboard {
  #container;
  #onKey;
  #letters;

  /** `onKey` gets a lower-case letter, "Enter" or "Backspace". A hidden keyboard ignores the real one too. */
  constructor(container, onKey) {
    this.#container = container;
    this.#onKey = onKey;
    this.#letters = new Map([...LAYOUTS.qwerty.join("")].map((letter) => [letter, this.#key(letter, letter)]));
    container.classList.add("keyboard");
    container.setAttribute("role", "group");
    container.setAttribute("aria-label", "Keyboard");
    // A tapped key must not take the focus, or Enter would press it again.
    container.addEventListener("mousedown", (event) => event.preventDefault());
    document.addEventListener("keydown", (event) => this.#pressed(event));
    document.addEventListener("preferences", () => this.#arrange());
    this.#arrange();
  }

  /** Each key shows the best mark that its letter has had. `removed` letters are struck out. */
  draw({ rows, revealed = [], removed = [] }) {
    const seen = [
      ...rows.flatMap((row) => [...row.word].map((letter, place) => [letter, row.marks[place]])),
      ...revealed.map(({ letter }) => [letter, "G"]),
      ...[...removed].map((letter) => [letter, "-"]),
    ];
    const best = new Map(seen.sort((a, b) => WORST_TO_BEST.indexOf(a[1]) - WORST_TO_BEST.indexOf(b[1])));
    for (const [letter, key] of this.#letters) {
      const mark = best.get(letter);
      if (mark) key.dataset.mark = mark;
      else delete key.dataset.mark;
      key.classList.toggle("removed", removed.includes(letter));
      key.setAttribute("aria-label", mark ? `${letter}, ${MARK_NAMES[mark]}` : letter);
    }
  }

  #key(value, face, attributes = {}) {
    const onclick = () => this.#onKey(value);
    return el("button", { type: "button", class: "key", tabindex: -1, "data-key": value, onclick, ...attributes }, face);
  }

  #arrange() {
    const rows = (LAYOUTS[preferences.layout] ?? LAYOUTS.qwerty).map((row) => [...row].map((l) => this.#letters.get(l)));
    rows[2].unshift(this.#key("Enter", "Enter", { class: "key command enter" }));
    rows[2].push(this.#key("Backspace", icon("erase"), { class: "key command", "aria-label": "Erase" }));
    fill(this.#container, rows.map((keys) => el("div", { class: "keyboard-row" }, keys)));
  }

  #pressed(event) {
    if (event.ctrlKey || event.metaKey || event.altKey || event.isComposing) return;
    if (!this.#container.offsetParent || $("dialog[open]")) return;
    if (event.target.closest("textarea, select, input:not([type=radio], [type=checkbox])")) return;
    const control = event.target.closest("a, button, summary, input");
    if (event.key === "Enter") {
      if (control || event.repeat) return;
      this.#onKey("Enter");
    } else if (/^([a-zA-Z]|Backspace)$/.test(event.key)) {
      // Typing means the board, so the next Enter belongs to it and not to a button clicked earlier.
      control?.blur();
      this.#onKey(event.key === "Backspace" ? event.key : event.key.toLowerCase());
    } else return;
    event.preventDefault();
  }
}
