// The standings, the cross-table and the four systems side by side.
import { api, everyPage } from "../kit/api.js";
import { el, icon, tintedAvatar } from "../kit/dom.js";
import { plural } from "../kit/format.js";
import { page, path, system } from "./ladder-state.js";
import { empty, ladderUrl } from "./parts.js";
import { editPlayer } from "./players.js";

const head = (text, kind) => el("th", { scope: "col", class: kind }, text);
const cell = (content, kind) => el("td", { class: kind }, content);
const note = (text) => el("p", { class: "muted small" }, text);
const rating = (place) => `${place.rating}${place.provisional ? "?" : ""}`;
const who = ({ id, name }, lead) =>
  el("th", { scope: "row" }, el("a", { class: "who", href: `#games/${id}` }, lead, el("span", { class: "truncate" }, name)));

const table = (kind, heads, rows) =>
  el(
    "section",
    { class: "card flush" },
    el("div", { class: "table-scroll", tabindex: 0 }, el("table", { class: `table ${kind}` }, el("thead", {}, el("tr", {}, heads)), el("tbody", {}, rows))),
  );

export function noGames() {
  const start = page.is_organiser && el("a", { class: "button small", href: `${ladderUrl(page.ladder.id)}/import` }, "Import a file");
  return el("section", { class: "card" }, empty("trophy", "No games yet", el("p", {}, "Play a club match, type in a result, or bring a spreadsheet."), start));
}

export function standings() {
  if (!page.standings.length) return noGames();
  const floors = page.standings[0].floor !== null;
  const edit = (row) => el("button", { class: "button quiet square", "aria-label": `Edit ${row.player.name}`, onclick: () => editPlayer(row) }, icon("more"));
  const rows = page.standings.map((row) =>
    el(
      "tr",
      { "aria-current": row.member !== null && row.member === page.me && "true" },
      cell(row.rank, "muted"),
      who(row.player, el("span", { class: "wide-only" }, tintedAvatar(row.player.name))),
      cell(rating(row), "number rating"),
      floors && cell(row.floor, "number muted"),
      cell(row.games, "number wide-only"),
      cell(`${row.wins}–${row.draws}–${row.losses}`, `number record ${floors ? "wide-only" : ""}`),
      cell(row.peak ?? "", "number muted wide-only"),
      page.is_organiser && cell(edit(row)),
    ),
  );
  const heads = [head("#"), head("Player"), head("Rating", "number"), floors && head("Floor", "number"), head("Games", "number wide-only")];
  heads.push(head("W–D–L", `number record ${floors ? "wide-only" : ""}`), head("Peak", "number wide-only"), page.is_organiser && el("td"));
  const provisional = system().provisional_games;
  return [table("ladder-standings", heads, rows), note(`${system().summary}${provisional ? ` A question mark means fewer than ${provisional} games.` : ""}`)];
}

export async function crossTable() {
  const { results } = await api.get(`${path}/cross-table`);
  if (!results.length) return noGames();
  const meeting = (own) => (tally, other) =>
    tally ? cell(tally.join("–"), ["behind", "level", "ahead"][Math.sign(tally[0] - tally[2]) + 1]) : cell(own === other ? "" : "·", own === other ? "self" : "muted");
  const rows = results.map((row, index) => el("tr", {}, who(row.player, el("span", { class: "muted" }, index + 1)), row.against.map(meeting(index))));
  const heads = [head("Player"), results.map((row, index) => el("th", { scope: "col", title: row.player.name }, index + 1))];
  return [table("cross", heads, rows), note(`Wins, draws and losses of each row against each column, for the top ${plural(results.length, "player")}.`)];
}

export async function comparison() {
  const results = await everyPage(`${path}/comparison`);
  if (!results.length) return noGames();
  const systems = Object.values(page.systems);
  const kind = ({ id }) => `number ${id === page.ladder.system ? "own-system" : ""}`;
  const place = (own) => [el("span", { class: "rating" }, rating(own)), " ", el("span", { class: "muted small" }, `#${own.rank}`)];
  const rows = results.map((row) => el("tr", {}, who(row.player), systems.map((each) => cell(place(row.systems[each.id]), kind(each)))));
  const large = page.ladder.large_tables;
  return [
    table("systems", [head("Player"), systems.map((each) => head(each.name, kind(each)))], rows),
    note(`The same games, rated four ways.${large ? ` Only Wordsteal counts the ${plural(large, "game")} of more than two players.` : ""}`),
  ];
}
