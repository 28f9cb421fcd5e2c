import { api, quietly } from "../kit/api.js";
import { lineChart } from "../kit/charts.js";
import { $$, el } from "../kit/dom.js";
import { dateName } from "../kit/format.js";
import { page, path } from "./ladder-state.js";
import { field, select } from "./parts.js";
import { noGames } from "./tables.js";

const AXES = {
  date: { x: (point) => Date.parse(point.date), formatX: dateName },
  games: { x: (point) => point.games, formatX: (games) => (games ? `Game ${games}` : "Start") },
};

/** A file without dates, or one evening's games, would pile up on a few days. */
export function drawCurves(container, curves, axis = null) {
  const days = new Set(curves.flatMap((curve) => curve.points.map((point) => point.date)));
  const chosen = axis ?? (days.size > 5 ? "date" : "games");
  const { x, formatX } = AXES[chosen];
  const series = curves.map(({ player, points }) => ({ name: player.name, points: points.map((point) => [x(point), point.rating]) }));
  lineChart(container, { title: "Ratings", series, height: curves.length > 1 ? 320 : 200, formatX });
  return chosen;
}

export async function chart() {
  const { results } = await api.get(`${path}/chart`);
  if (!results.length) return noGames();
  const picture = el("div");
  const everyone = [["", "Nobody"], ...page.standings.map(({ player }) => [player.id, player.name])];
  const axis = select([["date", "Date"], ["games", "Games played"]], drawCurves(picture, results));
  const lines = [0, 1, 2, 3].map((line) => field(`Line ${line + 1}`, select(everyone, results[line]?.player.id, { name: "player" })));
  const choices = el("div", { class: "roles", onchange: redraw }, lines, field("Across", axis));
  async function redraw() {
    const asked = $$("[name=player]", choices).filter(({ value }) => value).map(({ value }) => ["player", value]);
    const found = await quietly(api.get(`${path}/chart?${new URLSearchParams(asked)}`));
    if (found) drawCurves(picture, found.results, axis.value);
  }
  return el("section", { class: "card stack" }, picture, choices);
}
