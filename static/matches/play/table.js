// The board of a match, and the pauses that let its rows, puzzles and ending be seen.
import { ApiError } from "../../kit/api.js";
import { confetti } from "../../kit/confetti.js";
import { $, pause } from "../../kit/dom.js";
import { PlayArea } from "../../kit/play-area.js";
import { play } from "../../kit/sounds.js";
import { toast } from "../../kit/toasts.js";
import { outcomeOf, solverOf } from "./chain.js";
import { drawResult, fateOf } from "./result.js";
import { isMyTurn, isPlaying } from "./status.js";

// With the flip before it, about half of the free look that a new puzzle gives.
const LINGER_MS = 400;

export class Table {
  #connection;
  #area;
  #shown = null;
  #flipped = null;
  #lingering = false;

  constructor(connection) {
    this.#connection = connection;
    this.#area = new PlayArea({ board: $("#board"), keyboard: $("#keyboard"), onGuess: (word) => this.#guess(word) });
  }

  async draw() {
    if (this.#lingering) return;
    const match = this.#connection.match;
    const current = match.puzzles.length - 1;
    const watched = this.#shown?.status === "active";
    if (watched && (current > this.#shown.puzzle || match.status !== "active")) {
      await this.#linger(match);
      return;
    }
    this.#shown = { puzzle: current, status: match.status };
    this.#drawPuzzle(match, current);
    $("#keyboard").hidden = !isPlaying(match);
    $("#result").hidden = match.status === "active";
    if (match.status !== "active") drawResult(match);
    Object.assign($("#match").dataset, { status: match.status, move: match.move, puzzle: current });
  }

  async #guess(word) {
    if (!isMyTurn(this.#connection.match)) throw new ApiError({ code: "not_your_turn", detail: "Not your turn yet" });
    await this.#connection.guess(word);
  }

  #drawPuzzle(match, index) {
    const puzzle = match.puzzles[index];
    const open = puzzle.answer === null && solverOf(puzzle) === undefined;
    const drawn = this.#area.draw({
      key: `${match.id}:${index}`,
      length: match.length,
      rows: puzzle.rows,
      left: open ? match.seats.reduce((sum, seat) => sum + (seat.left ? 0 : seat.attempts_left), 0) : 0,
      names: match.seats.map((seat) => seat.name),
      ahead: !isMyTurn(match),
    });
    this.#flipped = Promise.all([this.#flipped, drawn]).then(() => null);
  }

  /** Finishes showing the puzzle that just ended, before the next one or the result takes its place. */
  async #linger(match) {
    const puzzle = match.puzzles[this.#shown.puzzle];
    const over = match.status !== "active";
    this.#lingering = true;
    this.#drawPuzzle(match, this.#shown.puzzle);
    // A hidden tab may not run animations, and nobody is there to see them.
    if (!document.hidden) await this.#flipped;
    if (solverOf(puzzle) !== undefined) this.#area.board.celebrate();
    if (!over) {
      toast(outcomeOf(match, puzzle));
      play("solved");
    }
    await pause(LINGER_MS);
    this.#lingering = false;
    this.#shown = { puzzle: match.puzzles.length - 1, status: match.status };
    await this.draw();
    if (over) this.#greetResult(fateOf(match));
  }

  #greetResult(fate) {
    $("#result").focus();
    if (fate) play({ won: "win", drew: "solved", lost: "loss" }[fate]);
    if (fate === "won") confetti();
  }
}
