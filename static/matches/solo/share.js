// Telling others how a game went, without a letter of it.
import { $ } from "../../kit/dom.js";
import { isDark, preferences } from "../../kit/preferences.js";
import { toast } from "../../kit/toasts.js";
import { gameName, guessCount, guessesOf, isSolved } from "./names.js";

export const sameWordsUrl = (game) => `${location.origin}/same-words/${game.id}`;

function squares() {
  const { highContrast } = preferences;
  return { G: highContrast ? "🟧" : "🟩", Y: highContrast ? "🟦" : "🟨", "-": isDark() ? "⬛" : "⬜" };
}

function score(game) {
  if (game.mode === "og") return `${game.status === "won" ? game.move : "X"}/${game.puzzles[0].attempts}`;
  return `${game.puzzles.filter(isSolved).length}/${game.puzzle_count} in ${guessCount(game.move)}`;
}

export function shareText(game) {
  const palette = squares();
  const grid = ({ rows }) => guessesOf(rows).map((row) => [...row.marks].map((mark) => palette[mark]).join("")).join("\n");
  const notes = [game.hard && "Hard Mode", game.helped && "💡 with help"].filter(Boolean);
  const heading = [["wordgame", gameName(game), game.date, score(game)].filter(Boolean).join(" "), ...notes].join(" · ");
  return [heading, ...game.puzzles.map(grid), game.date ? location.origin : sameWordsUrl(game)].filter(Boolean).join("\n\n");
}

/** Through the share sheet, else the clipboard, else as text to select. */
export async function share(text) {
  try {
    await navigator.share({ text });
    return;
  } catch (error) {
    if (error.name === "AbortError") return; // the player closed the sheet
  }
  try {
    await navigator.clipboard.writeText(text);
    toast("Copied");
  } catch {
    $("#share-by-hand textarea").value = text;
    $("#share-by-hand").showModal();
    $("#share-by-hand textarea").select();
  }
}
