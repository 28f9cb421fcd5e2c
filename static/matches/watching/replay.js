// A finished match, stepped through. The server has worked out every step; the address keeps the place.
import { Board } from "../../kit/board.js";
import { $, embedded, fill, icon } from "../../kit/dom.js";
import { drawChain } from "../play/chain.js";
import { matchName } from "../play/names.js";
import { detailOf, titleOf } from "../play/result.js";
import { drawClocks, drawSeats } from "../play/seats.js";

const STEP_MS = 1400;
const { match, steps } = embedded("replay");
const last = steps.length - 1;
const board = new Board($("#board"));
const slider = $("#position");
let position = 0;
let playing = null;

/** The match as a spectator saw it at this step. */
function asItWas(step) {
  const ended = step.turn === null;
  const current = match.puzzles[step.puzzle];
  const puzzle = { ...current, rows: current.rows.slice(0, step.rows), answer: ended ? current.answer : null };
  return {
    ...match,
    you: null,
    turn: step.turn,
    seats: match.seats.map((seat, index) => ({ ...seat, ...step.seats[index], present: null })),
    puzzles: [...match.puzzles.slice(0, step.puzzle), puzzle],
  };
}

function captionOf(then) {
  const { answer } = then.puzzles.at(-1);
  return answer ? `The word was ${answer.toUpperCase()}` : `${then.seats[then.turn].name} to guess`;
}

function show(wanted) {
  position = Math.min(Math.max(wanted, 0), last);
  const step = steps[position];
  const then = asItWas(step);
  const progress = step.move ? `Guess ${step.move} of ${match.move}` : "Before the first guess";
  drawSeats(then);
  drawClocks(then);
  drawChain(then);
  // Keeping room for the puzzle's later rows holds the board still while they appear.
  const rows = then.puzzles.at(-1).rows;
  const names = match.seats.map((seat) => seat.name);
  board.draw({ key: step.puzzle, length: match.length, rows, left: match.puzzles[step.puzzle].rows.length - rows.length, names });
  $("#status").textContent = captionOf(then);
  $("#ending").textContent = position === last ? `${titleOf(match)} · ${detailOf(match)}` : progress;
  slider.value = position;
  slider.setAttribute("aria-valuetext", progress);
  history.replaceState(null, "", position ? `#${position}` : location.pathname);
  $("#replay-link").value = location.href;
  if (position === last) autoplay(false);
}

function autoplay(on) {
  clearInterval(playing);
  playing = on ? setInterval(() => show(position + 1), STEP_MS) : null;
  fill($("#autoplay"), icon(on ? "pause" : "play"), on ? "Pause" : "Play");
  if (on) show(position === last ? 0 : position + 1);
}

function go(wanted) {
  autoplay(false);
  show(wanted);
}

const inAddress = () => parseInt(location.hash.slice(1)) || 0;

$("#back").addEventListener("click", () => go(position - 1));
$("#forward").addEventListener("click", () => go(position + 1));
$("#autoplay").addEventListener("click", () => autoplay(!playing));
slider.addEventListener("input", () => go(slider.valueAsNumber));
addEventListener("hashchange", () => go(inAddress()));
document.addEventListener("keydown", (event) => {
  const wanted = { ArrowLeft: position - 1, ArrowRight: position + 1, Home: 0, End: last }[event.key];
  if (wanted === undefined || event.altKey || event.metaKey || event.ctrlKey || event.target.closest("input, dialog")) return;
  event.preventDefault();
  go(wanted);
});

$(".topbar-title").textContent = `Replay · ${matchName(match)}`;
slider.max = last;
go(inAddress());
