// The list of games, one game's arithmetic, the form that adds or corrects one, and the record of changes.
import { busy, confirmAction } from "../kit/actions.js";
import { api } from "../kit/api.js";
import { $, $$, el, fill } from "../kit/dom.js";
import { signed } from "../kit/format.js";
import { toast } from "../kit/toasts.js";
import { matchUrl } from "../matches/play/names.js";
import { drawCurves } from "./chart.js";
import { changed, page, path, system } from "./ladder-state.js";
import { button, dayText, empty, field, formDialog, openDialog, pagedList } from "./parts.js";
import { noGames } from "./tables.js";

const TONES = { win: "good", draw: "warn", loss: "" };
const PRESETS = [["First won", [1, 0]], ["Draw", [0.5, 0.5]], ["Second won", [0, 1]]];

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
    el("span", { class: "muted small" }, dayText(game.date)),
    el("span", { class: "game-seats" }, game.seats.map(seat)),
  );

export async function games(row) {
  if (!page.ladder.games) return noGames();
  const query = row ? `?player=${row.player.id}` : "";
  const [list, curves] = await Promise.all([pagedList(`${path}/games${query}`, item, empty("trophy", "No games yet")), row && api.get(`${path}/chart${query}`)]);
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
    el("p", { class: "muted small" }, `${dayText(game.date)} ${game.time?.slice(0, 5) ?? ""}`),
    el("div", { class: "stack tight" }, game.seats.map(seat)),
    game.arithmetic.map((paragraph) => el("p", { class: "notice" }, paragraph)),
    el(
      "div",
      { class: "cluster" },
      game.match && el("a", { class: "button small", href: matchUrl(game.match) }, "See the match"),
      page.is_organiser && [button("Correct", correct), button("Delete", remove, "quiet")],
    ),
  );
}

/** What may be typed for a seat: a name on the ladder, or a member who has no place on it yet. */
function seatChoices() {
  const choices = new Map(page.standings.map(({ player }) => [player.name, { name: player.name }]));
  const taken = new Set([...choices.keys()].map((name) => name.toLowerCase()));
  const linked = new Set(page.standings.map((row) => row.member));
  for (const { name } of page.members.filter((member) => !linked.has(member.name))) {
    choices.set(taken.has(name.toLowerCase()) ? `${name} (member)` : name, { member: name });
  }
  return choices;
}

export function editGame(game) {
  const choices = seatChoices();
  fill($("#names"), [...choices.keys()].map((value) => el("option", { value })));
  const own = page.standings.find((row) => row.member === page.me)?.player.name ?? [...choices].find(([, who]) => who.member === page.me)?.[0];
  const rows = Array.from({ length: system().max_seats }, (_, index) => {
    const value = game ? game.seats[index]?.player.name : index === 0 && !page.is_organiser && own;
    return el(
      "div",
      { class: "seat-fields" },
      field(`Player ${index + 1}`, el("input", { list: "names", autocomplete: "off", required: index < 2, value })),
      field("Score", el("input", { type: "number", step: "any", required: true, value: game?.seats[index]?.score ?? Number(index === 0), "aria-label": `Score ${index + 1}` })),
    );
  });
  const preset = ([label, scores]) => button(label, () => rows.forEach((row, index) => ($("[type=number]", row).value = scores[index] ?? 0)), "grow");
  const time = game?.time?.slice(0, 5) ?? "";
  const when = [field("Date", el("input", { type: "date", name: "date", value: game?.date })), field("Time", el("input", { type: "time", name: "time", value: time }))];
  const help = game ? "Every later game is rated again." : "Leave the date empty if you have just played.";

  async function work(values) {
    const typed = rows.map((row) => $$("input", row).map((input) => input.value.trim())).filter(([name]) => name);
    const seat = (name) => choices.get(name) ?? [...choices].find(([label]) => label.toLowerCase() === name.toLowerCase())?.[1] ?? { name };
    const seats = typed.map(([name, score]) => ({ ...seat(name), score: Number(score) }));
    // The field shows no seconds, so an untouched time is sent as it came.
    const body = { seats, date: values.date || null, time: (values.time === time ? game?.time : values.time) || null };
    if (game) return changed(await api.put(`${path}/games/${game.id}`, body));
    const result = await api.post(`${path}/results`, body);
    toast(result.revision ? "Result added" : "Sent. It counts once an opponent or an organiser confirms it.");
    return changed(result.revision);
  }
  const fields = [rows, el("div", { class: "cluster" }, PRESETS.map(preset)), el("div", { class: "field-pair" }, when), el("p", { class: "help" }, `The highest score wins. ${help}`)];
  formDialog({ title: game ? `Correct game ${game.id}` : "Add a result", fields, action: "Save the result", work });
}

const revision = ({ summary, before, after, by, at, status, error }) =>
  el(
    "div",
    { class: "list-item" },
    el(
      "div",
      { class: "grow wraps" },
      el("strong", {}, summary),
      before && el("p", { class: "muted small" }, `Was: ${before}`),
      after && el("p", { class: "small" }, before ? `Now: ${after}` : after),
      error && el("p", { class: "bad small" }, error),
      el("p", { class: "muted small" }, `${by ?? "The server"} · ${new Date(at).toLocaleString([], { dateStyle: "medium", timeStyle: "short" })}`),
    ),
    status !== "done" && el("span", { class: `badge ${error ? "bad" : "warn"}` }, status),
  );

export const history = async () => el("section", { class: "card" }, await pagedList(`${path}/revisions`, revision, empty("clock", "Nothing has changed yet")));
