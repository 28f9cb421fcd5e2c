// Keeps one match up to date, and carries the player's commands to it.
import { api, ApiError, playerKind } from "../../kit/api.js";
import { Socket } from "../../kit/socket.js";
import { isLive } from "./names.js";
import { isPlaying } from "./status.js";

const SYNC = { type: "sync" };
// A connection can die without a sound, and in a live match that costs time.
const LONGEST_SILENCE_MS = 15_000;
const COUNTDOWNS = ["abort_in_ms", "claim_in_ms", "grace_ms"];

export class MatchConnection {
  #onChange;
  #onState;
  #onPhrase;
  #socket = null;
  #guess = null;
  #silence;
  #receivedAt = performance.now();

  /** `onChange(match, before)` follows every change, `onState(connected)` the socket, and `onPhrase(frame)` what is said. */
  constructor(match, { onChange, onState, onPhrase }) {
    this.match = match;
    this.#onChange = onChange;
    this.#onState = onState;
    this.#onPhrase = onPhrase;
  }

  /** A socket is tied to the seat it was opened with, so this is called again after joining. */
  connect() {
    this.#socket?.close();
    this.#socket = new Socket(`/ws/v1/${playerKind() === "visitor" ? "watch" : "matches"}/${this.match.id}`, {
      probe: SYNC,
      onFrame: (frame) => this.#receive(frame),
      onState: (connected) => {
        if (!connected) this.#guessOverHttp();
        this.#onState(connected);
      },
    });
  }

  /** The match with its clocks and countdowns run on to this instant. The server's own decide. */
  now() {
    const match = this.match;
    const passed = performance.now() - this.#receivedAt;
    const less = (ms, spent) => (ms == null ? null : Math.max(ms - spent, 0));
    const charged = match.move ? Math.max(passed - match.grace_ms, 0) : 0;
    return {
      ...match,
      ...Object.fromEntries(COUNTDOWNS.map((name) => [name, less(match[name], passed)])),
      seats: match.seats.map((seat, index) => ({ ...seat, clock_ms: less(seat.clock_ms, index === match.turn ? charged : 0) })),
    };
  }

  /** "join", "abort", "resign", "draw" or "claim". */
  async command(name) {
    try {
      this.#apply(await api.post(`/matches/${this.match.id}/${name}`));
    } catch (error) {
      this.sync(); // the page offered something that the match no longer allows
      throw error;
    }
  }

  /** Resolves once the guess is on the board, or throws an ApiError. */
  guess(word) {
    return new Promise((resolve, reject) => {
      const body = { word, move: this.match.move };
      this.#guess = { body, resolve, reject };
      if (!this.#socket?.ask({ type: "guess", ...body })) this.#guessOverHttp();
    });
  }

  sync() {
    this.#socket?.ask(SYNC);
  }

  // Safe even if the socket did deliver the guess: `move` makes the server see a repeat.
  #guessOverHttp() {
    if (!this.#guess) return;
    const { body, resolve, reject } = this.#guess;
    this.#guess = null;
    api.post(`/matches/${this.match.id}/guesses`, body).then((match) => resolve(this.#apply(match)), reject);
  }

  #receive(frame) {
    if (frame.type === "snapshot") this.#apply(frame.match);
    else if (frame.type === "guess") this.#addRow(frame);
    else if (frame.type === "presence") this.#setPresence(frame);
    else if (frame.type === "phrase") this.#onPhrase(frame);
    else if (frame.type === "error") this.#refused(frame);
  }

  #apply(match) {
    if (match.version < this.match.version) return;
    const before = this.match;
    this.match = match;
    this.#receivedAt = performance.now();
    clearTimeout(this.#silence);
    if (isPlaying(match) && isLive(match.clock)) this.#silence = setTimeout(() => this.sync(), LONGEST_SILENCE_MS);
    if (this.#guess && (match.move > this.#guess.body.move || match.status !== "active")) {
      this.#guess.resolve();
      this.#guess = null;
    }
    // Asking is what tells the server that this seat has seen the match begin.
    if (before.status === "waiting" && isPlaying(match)) this.sync();
    this.#onChange(match, before);
  }

  #addRow({ version, move, turn, row, clocks_ms, claim_in_ms }) {
    if (version <= this.match.version) return;
    if (version > this.match.version + 1) {
      this.sync();
      return;
    }
    const match = { ...structuredClone(this.match), version, move, turn, claim_in_ms, grace_ms: 0, abort_in_ms: null };
    match.puzzles.at(-1).rows.push(row);
    match.seats[row.seat].points += row.points;
    match.seats[row.seat].attempts_left -= 1;
    match.seats.forEach((seat, index) => (seat.clock_ms = clocks_ms[index]));
    if (match.draw_offer !== row.seat) match.draw_offer = null;
    this.#apply(match);
  }

  #setPresence({ seat, present, claim_in_ms }) {
    const match = { ...this.now(), claim_in_ms };
    if (!match.seats[seat]) return;
    match.seats[seat].present = present;
    this.#apply(match);
  }

  #refused(error) {
    this.#guess?.reject(new ApiError(error));
    this.#guess = null;
    if (["stale", "not_your_turn", "game_over"].includes(error.code)) this.sync();
  }
}
