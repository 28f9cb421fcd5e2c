// A GO match's progress: who solved each puzzle, and its answer.
import { $, el, fill } from "../../kit/dom.js";

/** The seat that solved a puzzle, if one has. */
export const solverOf = (puzzle) => puzzle.rows.find((row) => /^G+$/.test(row.marks))?.seat;

export function outcomeOf(match, puzzle) {
  const solver = solverOf(puzzle);
  const who = solver === match.you ? "You" : (match.seats[solver]?.name ?? "Nobody");
  return `${who} found ${puzzle.answer.toUpperCase()}`;
}

export function drawChain(match) {
  const link = (_, index) => {
    const puzzle = match.puzzles[index];
    const ended = Boolean(puzzle?.answer);
    const current = Boolean(puzzle) && !ended;
    return el(
      "li",
      {
        class: ended && "ended",
        title: ended && outcomeOf(match, puzzle),
        "data-series": ended && solverOf(puzzle),
        "aria-current": current && "step",
      },
      el("b", {}, index + 1),
      el("span", { class: "truncate" }, ended ? puzzle.answer : current && "Now playing"),
    );
  };
  $("#chain").hidden = match.puzzle_count === 1;
  fill($("#chain"), Array.from({ length: match.puzzle_count }, link));
}
