// Today's Daily. Until the first guess it exists only on the page, so that looking at it creates nothing.
import { api } from "../../kit/api.js";
import { $ } from "../../kit/dom.js";
import { isOpen } from "./names.js";
import { SoloTable } from "./table.js";
import { followToday } from "./today.js";

const modes = $("#daily-mode").elements.mode;
let today = null;

const todays = (mode) => today.games.find((game) => game.mode === mode && game.date === today.date);

function unbegun(mode) {
  const { attempts, ...daily } = today.unbegun.find((one) => one.mode === mode);
  const puzzles = [{ attempts, rows: [], revealed: [], removed: [] }];
  return { ...daily, id: null, date: today.date, status: "active", version: 0, move: 0, puzzles };
}

const table = new SoloTable({
  begin: ({ mode, date }, hard) => api.post("/solo", { kind: "daily", mode, date, hard }),
  onChange(game) {
    today.games = [...today.games.filter((other) => other.id !== game.id), game];
  },
  next(game) {
    const other = game.mode === "og" ? "go" : "og";
    if (game.date !== today.date) return { label: "Today’s", act: () => choose(game.mode) };
    if (!todays(other) || isOpen(todays(other))) return { label: `Daily ${other.toUpperCase()}`, act: () => choose(other) };
    return { label: "Practice", act: () => location.assign("/solo") };
  },
});

function choose(mode) {
  modes.value = mode;
  const inProgress = today.games.find((game) => game.mode === mode && isOpen(game));
  return table.show(inProgress ?? todays(mode) ?? unbegun(mode));
}

if (["#og", "#go"].includes(location.hash)) modes.value = location.hash.slice(1);
$("#daily-mode").addEventListener("change", () => {
  history.replaceState(null, "", `#${modes.value}`);
  if (today) choose(modes.value);
});

followToday((fetched) => {
  today = fetched;
  // A game in progress keeps its date; anything else moves on.
  const { game } = table;
  return game?.id && isOpen(game) ? table.refresh() : choose(modes.value);
});
