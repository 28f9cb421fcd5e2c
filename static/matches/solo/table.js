// Plays one Solo game at a time in matches/solo/table.html.
import { confirmAction, onTap } from "../../kit/actions.js";
import { api, quietly } from "../../kit/api.js";
import { confetti } from "../../kit/confetti.js";
import { $, $$, el, fill, pause } from "../../kit/dom.js";
import { dateName } from "../../kit/format.js";
import { PlayArea } from "../../kit/play-area.js";
import { play } from "../../kit/sounds.js";
import { recall, remember } from "../../kit/storage.js";
import { announce, toast } from "../../kit/toasts.js";
import { guessesOf, isOpen, isSolved, optionsName } from "./names.js";
import { coins, me, refreshPlayerQuietly, requirePlayer } from "./player.js";
import { drawEnd, openResult } from "./result.js";

// A purchase's button rests this long, so that the second tap of a double tap buys nothing.
const DOUBLE_TAP_MS = 700;
const OUT_OF_DATE = ["stale", "game_over", "not_allowed_now", "price_changed"];

// A Daily has this name before it has an id.
const keyOf = (game) => (game.date ? `${game.date}:${game.mode}` : game.id);

export class SoloTable {
  game = null;
  #page;
  #showingAnEndedPuzzle = false;
  #area = new PlayArea({ board: $("#solo-board"), keyboard: $("#solo-keyboard"), onGuess: (word) => this.#guess(word) });
  #hard = $("#solo-hard input");

  /**
   * begin(game, hard)  creates a game that was shown without an id
   * onChange(game)     is told of each game that the server sends
   * next(game)         gives the {label, act} of the button after the end
   */
  constructor(page) {
    this.#page = page;
    this.#hard.checked = recall("daily-hard", false);
    this.#hard.addEventListener("change", () => remember("daily-hard", this.#hard.checked));
    const on = (button, work) => onTap(button, () => this.game && work());
    for (const button of $$("[data-buys]")) on(button, () => this.#buy(button.dataset.buys));
    for (const button of $$("[data-next]")) on(button, () => this.#moveOn());
    on($("#solo-give-up"), () => this.#giveUp({ ask: this.game.move > 0 }));
    on($("#solo-decline"), () => this.#giveUp({ ask: false }));
    on($("#solo-details"), () => openResult(this.game));
  }

  /** Draws the game. A change to the one already shown is played out, with its sounds and its ending. */
  async show(game) {
    const before = this.game && keyOf(this.game) === keyOf(game) ? this.game : null;
    if (before?.id && game.version <= before.version) return;
    this.game = game;
    if (!before) $("#solo-result").close();
    if (before && game.version > before.version) await this.#playOut(before, game);
    if (this.game !== game) return;
    this.#drawAround(game);
    this.#drawPuzzle(game, game.puzzles.length - 1);
    if (!before || !isOpen(before)) return;
    if (game.status === "out_of_attempts") announce("Out of attempts. Buy one more guess, or give up.");
    if (game.status !== "active") await refreshPlayerQuietly();
    if (!isOpen(game) && game.move) await openResult(game);
  }

  async refresh() {
    const game = await quietly(api.get(`/solo/${this.game.id}`));
    if (game) this.#receive(game);
  }

  #receive(game) {
    this.#page.onChange?.(game);
    // The player may have turned to another game while the server was answering.
    if (keyOf(game) === keyOf(this.game)) this.show(game);
  }

  async #send(command, body) {
    const shown = this.game;
    await requirePlayer();
    const { id } = shown.id ? shown : await this.#begin(shown);
    try {
      const game = await api.post(`/solo/${id}/${command}`, body);
      this.#receive(game);
      return game;
    } catch (error) {
      if (OUT_OF_DATE.includes(error.code)) this.refresh();
      throw error;
    }
  }

  async #begin(unbegun) {
    const game = await this.#page.begin(unbegun, this.#hard.checked);
    this.#receive(game);
    return game;
  }

  async #guess(word) {
    if (!this.#showingAnEndedPuzzle) await this.#send("guesses", { word, move: this.game.move });
  }

  async #buy(item) {
    const { prices, version, id, puzzles } = this.game;
    if (!id && me.coins < prices[item]) {
      toast(`That costs ${prices[item]} coins. Win games to earn them.`);
      return;
    }
    const rest = pause(DOUBLE_TAP_MS);
    const { revealed, removed } = (await this.#send("purchases", { item, price: prices[item], version })).puzzles.at(-1);
    const gone = removed.filter((letter) => !puzzles.at(-1).removed.includes(letter));
    if (item === "remove") toast(`Not in the word: ${gone.join(" ").toUpperCase()}`);
    if (item === "reveal") toast(`Letter ${revealed.at(-1).position + 1} is ${revealed.at(-1).letter.toUpperCase()}`);
    // Enter now belongs to the board, and must not buy again.
    document.activeElement?.blur();
    await Promise.all([refreshPlayerQuietly(), rest]);
  }

  async #giveUp({ ask }) {
    const question = { title: "Give up?", detail: "It counts as a loss, and shows you the word.", action: "Give up" };
    if (!ask || (await confirmAction(question))) await this.#send("give-up");
  }

  #moveOn() {
    $("#solo-result").close();
    return this.#page.next(this.game).act();
  }

  async #playOut(before, game) {
    const index = before.puzzles.length - 1;
    if (game.move > before.move) play("row");
    // The unused rows stay until the tiles have stopped moving, so that the board doesn't jump under them.
    await this.#drawPuzzle(game, index, true);
    if (this.game !== game) return;
    if (game.status === "lost") play("loss");
    if (!isSolved(game.puzzles[index])) return;
    play(game.status === "won" ? "win" : "solved");
    if (game.status === "won") confetti();
    await this.#area.board.celebrate();
  }

  #drawPuzzle(game, index, unusedRows = game.status === "active") {
    const { rows, attempts, answer, revealed, removed } = game.puzzles[index];
    this.#showingAnEndedPuzzle = Boolean(answer);
    const left = unusedRows ? attempts - guessesOf(rows).length : 0;
    this.#drawChain(game, index);
    return this.#area.draw({ key: `${keyOf(game)}:${index}`, length: game.length, rows, left, revealed, removed });
  }

  /** Once the game is over, each puzzle's number shows its board. */
  #drawChain(game, shown) {
    const step = (_, index) => {
      const puzzle = game.puzzles[index];
      const state = puzzle?.answer && (isSolved(puzzle) ? "solved" : "unsolved");
      const attributes = {
        class: state,
        disabled: !puzzle || isOpen(game),
        "aria-current": index === shown && "step",
        "aria-label": `Puzzle ${index + 1}${state ? `, ${state}` : ""}`,
        onclick: () => this.#drawPuzzle(game, index),
      };
      return el("button", attributes, index + 1);
    };
    $("#solo-chain").hidden = game.puzzle_count === 1;
    fill($("#solo-chain"), Array.from({ length: game.puzzle_count }, step));
  }

  #drawAround(game) {
    const day = game.date && dateName(game.date, { day: "numeric", month: "short" });
    $("#solo").dataset.status = game.status;
    $("#solo-title").textContent = $("#daily-mode") ? `Daily · ${day}${game.hard ? " · Hard" : ""}` : optionsName(game);
    $("#solo-tools").hidden = $("#solo-keyboard").hidden = game.status !== "active";
    $("#solo-offer").hidden = game.status !== "out_of_attempts";
    $("#solo-end").hidden = isOpen(game);
    $("#solo-hard").hidden = Boolean(game.id);
    $("#solo-give-up").hidden = Boolean(game.date) && !game.move;
    for (const button of $$("[data-buys]")) $(".price", button).replaceWith(coins(game.prices[button.dataset.buys]));
    if (isOpen(game)) return;
    for (const button of $$("[data-next]")) button.textContent = this.#page.next(game).label;
    drawEnd(game);
  }
}
