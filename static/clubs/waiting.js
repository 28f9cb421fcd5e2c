// What a member may want to act on: changes being rated, results to confirm, and club matches under way.
import { smallButton } from "../kit/actions.js";
import { api, quietly } from "../kit/api.js";
import { $, el, fill, icon } from "../kit/dom.js";
import { dateName } from "../kit/format.js";
import { toast } from "../kit/toasts.js";
import { matchUrl } from "../matches/play/names.js";
import { changed, page, path } from "./ladder-state.js";
import { progress, twoLines } from "./parts.js";

const BUSY_MS = 500;
const IDLE_MS = 8000;

function result({ id, seats, date, reporter, can_confirm: confirmable }) {
  const decide = (verb) => async () => changed((await api.post(`${path}/results/${id}/${verb}`)).revision);
  return [
    icon("flag"),
    twoLines(seats.map(({ player, score }) => `${player.name} ${score}`).join(", "), `${dateName(date)} · from ${reporter}, not yet confirmed`),
    confirmable && smallButton("Confirm", decide("confirm"), "primary"),
    (confirmable || reporter === page.me) && smallButton(reporter === page.me ? "Withdraw" : "Reject", decide("reject")),
  ];
}

const match = ({ id, seats, awaited, status, invited, you }) => [
  icon("bolt"),
  twoLines([...seats.map(({ name }) => name), ...awaited].join(" v "), status === "active" ? "Playing now" : "Waiting to start"),
  el("a", { class: `button small ${invited ? "primary" : ""}`, href: matchUrl(id) }, invited ? "Join" : you === null ? "Watch" : "Open"),
];

/** Calls `refresh` when the ladder has changed, whoever changed it. */
export function watchWaiting(refresh) {
  const own = new Set();
  let timer, done, drawn;

  async function look() {
    const lists = await quietly(Promise.all(["revisions", "results", "matches"].map((list) => api.get(`${path}/${list}`))));
    const [revisions, results, matches] = lists?.map((list) => list.results) ?? [[], [], []];
    const queued = revisions.filter(({ status }) => status === "waiting");
    clearTimeout(timer);
    timer = setTimeout(() => document.hidden || look(), queued.length ? BUSY_MS : IDLE_MS);
    if (!lists) return;
    for (const { id, error } of revisions) if (error && own.delete(id)) toast(error, "error");
    const latest = String(revisions.filter(({ status }) => status === "done").map(({ id }) => id));
    if (done !== undefined && done !== latest) refresh();
    done = latest;
    const state = JSON.stringify([queued, results, matches.map(({ id, status }) => [id, status])]);
    if (state === drawn) return;
    drawn = state;
    const rows = [...queued.slice(-1).map(({ percent }) => progress("Rating the games…", percent)), ...results.map(result), ...matches.map(match)];
    fill($("#waiting"), el("ul", { class: "list" }, rows.map((row) => el("li", { class: "list-item" }, row)))).hidden = !rows.length;
  }

  document.addEventListener("ladder-changed", ({ detail }) => {
    if (detail?.status === "waiting") own.add(detail.id);
    else done = undefined;
    look();
  });
  document.addEventListener("visibilitychange", () => document.hidden || look());
  look();
}
