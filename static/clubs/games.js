// The list of games, and one game's arithmetic.
import { busy, confirmAction, smallButton } from "../kit/actions.js";
import { api } from "../kit/api.js";
import { el } from "../kit/dom.js";
import { dateName, signed } from "../kit/format.js";
import { matchUrl } from "../matches/play/names.js";
import { drawCurves } from "./chart.js";
import { openDialog } from "./dialogs.js";
import { editGame } from "./game-form.js";
import { changed, page, path } from "./ladder-state.js";
import { empty, listOf } from "./parts.js";
import { noGames } from "./tables.js";

const TONES = { win: "good", draw: "warn", loss: "" };

const seat = ({ player, score, outcome, before, after }) =>
  el(
    "span",
    { class: "game-seat" },
    el("span", { class: `badge ${TONES[outcome]}`, title: outcome }, score === 0.5 ? "½" : score),
    el(outcome === "win" ? "strong" : "span", { class: "grow truncate" }, player.name),
    el("span", { class: "number small" }, after),
    el("b", { class: `number small ${["bad", "muted", "good"][Math.sign(after - before) + 1]}` }, signed(after - before)),
  );

const item = (game) =>
  el(
    "button",
    { class: "list-item game", onclick: ({ currentTarget }) => busy(currentTarget, () => showGame(game.id)) },
    el("span", { class: "muted small" }, dateName(game.date)),
    el("span", { class: "game-seats" }, game.seats.map(seat)),
  );

export async function games(row) {
  if (!page.ladder.games) return noGames();
  const query = row ? `?player=${row.player.id}` : "";
  const [list, curves] = await Promise.all([listOf(`${path}/games${query}`, item, empty("trophy", "No games yet")), row && api.get(`${path}/chart${query}`)]);
  const picture = el("div");
  if (row && curves.results[0]?.points.length) drawCurves(picture, curves.results);
  const title = row && el("div", { class: "cluster spread" }, el("h2", { class: "wraps" }, `${row.player.name} · ${row.rating}`), el("a", { href: "#games" }, "Everyone's games"));
  return el("section", { class: "card stack tight" }, row && [title, picture], list);
}

async function showGame(id) {
  const game = await api.get(`${path}/games/${id}`);
  const correct = () => {
    dialog.close();
    editGame(game);
  };
  const remove = async () => {
    if (!(await confirmAction({ title: "Delete this game?", detail: "Every later game is rated again.", action: "Delete" }))) return;
    changed(await api.delete(`${path}/games/${id}`));
    dialog.close();
  };
  const dialog = openDialog(
    `Game ${id}`,
    el("p", { class: "muted small" }, `${dateName(game.date)} ${game.time?.slice(0, 5) ?? ""}`),
    el("div", { class: "stack tight" }, game.seats.map(seat)),
    game.arithmetic.map((paragraph) => el("p", { class: "notice" }, paragraph)),
    el(
      "div",
      { class: "cluster" },
      game.match && el("a", { class: "button small", href: matchUrl(game.match) }, "See the match"),
      page.is_organiser && [smallButton("Correct", correct), smallButton("Delete", remove, "quiet")],
    ),
  );
}
