// Sending a file, correcting its preview, and following its import. The address keeps the import across a reload.
import { smallButton } from "../kit/actions.js";
import { api, ApiError, apiUrl, csrfToken } from "../kit/api.js";
import { $, $$, el, embedded, fill, pause } from "../kit/dom.js";
import { dateName, grouped, plural } from "../kit/format.js";
import { empty, field, ladderUrl, progress, select } from "./parts.js";

const page = embedded("page-data");
const imports = `/ladders/${page.ladder.id}/imports`;
const DATE_ORDERS = [["", "As they seem"], ["day-first", "Day first"], ["month-first", "Month first"], ["year-first", "Year first"]];
const POLL_MS = 200;
let latest = 0;
let dateOrder = "";

const show = (...children) => fill($("#import"), children);
const card = (title, ...children) => el("section", { class: "card stack wraps" }, title && el("h2", {}, title), children);
const notice = (kind, ...children) => el("div", { class: `notice wraps ${kind}` }, children);
const andMore = (shown, count) => count > shown.length && el("p", { class: "small" }, `And ${count - shown.length} more.`);

/** Draws the import that `request` resolves to, and keeps looking until the server has finished with it. */
async function follow(request) {
  const turn = ++latest;
  try {
    let state = await request;
    while (turn === latest) {
      history.replaceState(null, "", `#${state.id}`);
      draw(state);
      if (!state.reading && state.revision?.status !== "waiting") return;
      await pause(POLL_MS);
      const known = state;
      state = await api.get(`${imports}/${state.id}`).catch((error) => (error.temporary ? known : Promise.reject(error)));
    }
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    show(notice("bad", error.detail));
  }
}

function draw({ id, name, reading, preview, revision }) {
  const back = el("a", { class: "button primary", href: ladderUrl(page.ladder.id) }, "See the standings");
  if (reading) return show(card(null, progress(`Reading ${name}…`)));
  if (revision?.status === "waiting") return show(card(null, progress(`Importing: ${revision.percent}%`, revision.percent), el("p", { class: "help" }, "You can leave this page.")));
  if (revision?.status === "done") return show(card(null, empty("check", revision.summary, back)));
  const own = `${imports}/${id}`;
  const again = revision && [notice("bad", `Nothing was imported. ${revision.error}`), smallButton("Read it again", () => follow(api.patch(own)))];
  return show(again, verdict(own, name, preview), preview.columns.length > 0 && columns(own, preview), contents(preview));
}

function verdict(own, name, preview) {
  const { problems, problem_count: count, repeats, games } = preview;
  if (count) {
    const lines = problems.map(({ line, cause }) => el("p", {}, line && el("b", {}, `Line ${line}: `), cause));
    const advice = el("p", { class: "muted small" }, "Nothing can be imported until every line can be read. Correct the columns below, or the file itself.");
    return card(`${plural(count, "problem")} in ${name}`, notice("bad problems", lines, andMore(problems, count)), advice);
  }
  const commit = (label, choice, kind) => smallButton(label, async () => follow(await api.post(`${own}/commit`, { repeats: choice })), kind);
  const stat = (label, value) => el("div", {}, el("dt", {}, label), el("dd", {}, grouped(value)));
  const stats = el("dl", { class: "stats" }, stat("Games", games), stat("New names", preview.new_name_count), stat("Starting ratings", preview.starts));
  if (!repeats && !preview.imported_before) return card(name, stats, commit(games ? `Import ${plural(games, "game")}` : "Import", "refuse", "primary"));
  return card(
    name,
    stats,
    notice("warn", preview.imported_before && "This file has been imported before. ", `The ladder already has ${grouped(repeats)} of its games.`),
    el("div", { class: "cluster" }, games > repeats && commit(`Import the other ${plural(games - repeats, "game")}`, "skip", "primary"), commit("Import all of it again", "add")),
  );
}

function columns(own, preview) {
  const correct = (body) => follow(api.patch(own, body));
  const column = ({ heading, role, examples }, index) =>
    el(
      "label",
      { class: "field" },
      el("b", { class: "small truncate" }, heading || `Column ${index + 1}`),
      select(Object.entries(page.roles), role),
      el("span", { class: "help truncate" }, examples.join(", ")),
    );
  const roles = el("div", { class: "roles", onchange: () => correct({ roles: $$("select", roles).map(({ value }) => value) }) }, preview.columns.map(column));
  const dates = select(DATE_ORDERS, dateOrder, { onchange: () => dates.value && correct({ date_order: (dateOrder = dates.value) }) });
  const sheets = select(preview.sheets.map((sheet) => [sheet, sheet]), preview.sheet, { onchange: () => correct({ sheet: sheets.value }) });
  const dated = preview.columns.some(({ role }) => role === "date");
  return card("How the columns were understood", roles, el("div", { class: "roles" }, dated && field("Dates", dates), preview.sheets.length > 1 && field("Sheet", sheets)));
}

function contents({ sample, notes, new_names: names, new_name_count: count }) {
  const game = ({ line, date, players, scores }) =>
    el("p", {}, el("span", { class: "muted small" }, `Line ${line}${date ? `, ${dateName(date)}` : ""}: `), players.map((name, seat) => `${name} ${scores[seat]}`).join(", "));
  return [
    sample.length > 0 && card("The first games", el("div", {}, sample.map(game))),
    count > 0 && card("New names", el("div", { class: "cluster" }, names.map((name) => el("span", { class: "badge brand truncate" }, name))), andMore(names, count)),
    notes.map((note) => notice("", note)),
  ];
}

/** Not `api.post`, which sends only JSON and can't tell how much has gone. */
function send(file) {
  return new Promise((resolve, reject) => {
    const refuse = (detail) => reject(new ApiError({ detail }, 0));
    if (file.size > page.max_bytes) return refuse(`The file is past the limit of ${page.max_bytes / 1e6} MB. Split it.`);
    const request = Object.assign(new XMLHttpRequest(), { responseType: "json" });
    const body = new FormData();
    body.append("file", file);
    request.upload.onprogress = ({ loaded, total }) => show(card(null, progress(`Sending ${file.name}…`, (100 * loaded) / total)));
    request.onloadend = () => (request.status === 201 ? resolve(request.response) : refuse(request.response?.detail ?? "The file could not be sent. Try again."));
    request.open("POST", apiUrl(imports));
    request.setRequestHeader("X-CSRFToken", csrfToken());
    return request.send(body);
  });
}

$("#file").addEventListener("change", ({ target }) => {
  dateOrder = "";
  if (target.files.length) follow(send(target.files[0]));
  target.value = "";
});
if (/^#\w+$/.test(location.hash)) follow(api.get(`${imports}/${location.hash.slice(1)}`));
