// What Solo games and results are called on the page.
import { dateName, plural } from "../../kit/format.js";

export const gameUrl = (id) => `/solo/${id}`;

export const isOpen = (game) => ["active", "out_of_attempts"].includes(game.status);

export const guessesOf = (rows) => rows.filter((row) => !row.carried);

export const isSolved = (puzzle) => /^G+$/.test(puzzle.rows.at(-1)?.marks ?? "");

export const guessCount = (count) => plural(count, "guess", "guesses");

export const gameName = (game) =>
  `${game.date ? "Daily" : "Practice"} ${game.mode.toUpperCase()}${game.date || game.mode === "og" ? "" : ` ${game.puzzle_count}`}`;

export const optionsName = (game) =>
  [game.date ? dateName(game.date) : `${plural(game.length, "letter")} · ${game.difficulty}`, game.hard && "Hard Mode"]
    .filter(Boolean)
    .join(" · ");

export function outcomeName(game) {
  if (game.status === "won") return `Won in ${guessCount(game.move)}`;
  if (game.status === "dropped") return "Game dropped";
  return game.mode === "go" ? `${game.puzzles.length - 1} of ${game.puzzle_count} solved` : "Not this time";
}
