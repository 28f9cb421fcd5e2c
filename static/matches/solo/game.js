// The page of one Solo game.
import { quietly } from "../../kit/api.js";
import { embedded, onWake } from "../../kit/dom.js";
import { goPlay, loadPlayer } from "./player.js";
import { SoloTable } from "./table.js";

function next({ date, mode, length, difficulty, hard, puzzle_count: puzzles }) {
  if (date) return { label: "Calendar", act: () => location.assign("/solo/calendar") };
  return { label: "Play again", act: () => goPlay("/solo", { kind: "practice", mode, length, difficulty, hard, puzzles }) };
}

const table = new SoloTable({ next });
table.show(embedded("game"));
quietly(loadPlayer());
onWake(() => table.refresh());
