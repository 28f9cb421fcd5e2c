// A board and a keyboard, joined by the word being typed.
import { ApiError } from "./api.js";
import { Board } from "./board.js";
import { Keyboard } from "./keyboard.js";
import { play } from "./sounds.js";
import { recall, remember } from "./storage.js";
import { offerMissing, withdrawOffer } from "./suggestions.js";
import { toast } from "./toasts.js";

export class PlayArea {
  #onGuess;
  #puzzle = null;
  #draft = "";
  #sending = false;
  #typedMeanwhile = [];

  /** `onGuess(word)` resolves once the guess is accepted, or throws an ApiError, which is shown and keeps the word. */
  constructor({ board, keyboard, onGuess }) {
    this.board = new Board(board);
    this.keyboard = new Keyboard(keyboard, (key) => this.#press(key));
    this.#onGuess = onGuess;
  }

  /** Takes what Board.draw and Keyboard.draw take. The draft is kept under `key`, so it survives a reload. */
  async draw(puzzle) {
    const changed = puzzle.key !== this.#puzzle?.key;
    if (changed && this.#puzzle) this.#setDraft("");
    this.#puzzle = puzzle;
    const flipped = this.board.draw(puzzle);
    if (changed) this.#draft = recall(`draft:${puzzle.key}`, "");
    // A word that has reached the board, from either side, is no longer a draft.
    const spent = !puzzle.left || puzzle.rows.some((row) => row.word === this.#draft);
    this.#setDraft(spent ? "" : this.#draft);
    await flipped;
    this.keyboard.draw(this.#puzzle);
  }

  refuse(reason) {
    this.board.shake();
    play("refused");
    toast(reason);
  }

  #setDraft(text) {
    this.#draft = text;
    remember(`draft:${this.#puzzle.key}`, text || null);
    this.board.showDraft(text, { sending: this.#sending });
  }

  #press(key) {
    if (!this.#puzzle?.left) return;
    if (this.#sending) this.#typedMeanwhile.push(key);
    else if (key === "Enter") this.#submit();
    else if (key === "Backspace") this.#setDraft(this.#draft.slice(0, -1));
    else this.#setDraft((this.#draft + key).slice(0, this.#puzzle.length));
  }

  async #submit() {
    if (!this.#draft) return;
    if (this.#draft.length < this.#puzzle.length) {
      this.refuse("Not enough letters");
      return;
    }
    const word = this.#draft;
    withdrawOffer();
    this.#sending = true;
    this.#setDraft(this.#draft);
    try {
      await this.#onGuess(word);
      this.#draft = "";
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      this.refuse(error.detail);
      if (error.code === "unknown_word") offerMissing(word);
    } finally {
      this.#sending = false;
      this.#setDraft(this.#draft);
      this.#typedMeanwhile.splice(0).forEach((key) => this.#press(key));
    }
  }
}
