// The player's tickets, from joining a queue to being paired. A change fires "tickets" on the document.
import { smallButton } from "../kit/actions.js";
import { api, playerKind, quietly } from "../kit/api.js";
import { $, $$, el, fill, goTo, onWake } from "../kit/dom.js";
import { clockFace } from "../kit/format.js";
import { onNotice } from "../kit/notices.js";
import { play } from "../kit/sounds.js";
import { announce } from "../kit/toasts.js";
import { isLiveTicket, matchUrl, optionNames } from "../matches/play/names.js";

const POLL_MS = 3000;

/** The rows of GET /pools by id, kept fresh by the grid. */
export const pools = new Map();
/** Waiting tickets by pool. */
const tickets = new Map();

export const searching = (pool) => tickets.has(pool);
const nameOf = (ticket) => (pools.has(ticket.pool) ? optionNames(pools.get(ticket.pool)).join(" · ") : ticket.pool);

function item(ticket) {
  const note = isLiveTicket(ticket)
    ? el("div", { class: "muted small number", "data-since": ticket.since })
    : el("div", { class: "muted small" }, "You can leave: the match will appear under My games.");
  return el(
    "li",
    { class: "list-item" },
    el("div", { class: "grow" }, el("strong", {}, nameOf(ticket)), note),
    smallButton("Cancel", () => toggleSearch(ticket.pool), "", { "aria-label": `Cancel ${nameOf(ticket)}` }),
  );
}

function drawWaits() {
  for (const node of $$("#search [data-since]")) {
    node.textContent = `Waiting ${clockFace(Date.now() - node.dataset.since - 999)}`;
  }
}

function draw() {
  const all = [...tickets.values()];
  fill($("#live-tickets"), all.filter(isLiveTicket).map(item));
  fill($("#slow-tickets"), all.filter((ticket) => !isLiveTicket(ticket)).map(item));
  $("#search").hidden = !all.some(isLiveTicket);
  $("#slow-tickets").hidden = all.every(isLiveTicket);
  drawWaits();
  document.dispatchEvent(new CustomEvent("tickets", { detail: all }));
}

/** A slow match found in the background doesn't pull the player away from the page. */
function take(ticket, { asked = false } = {}) {
  if (ticket.status === "waiting") {
    if (tickets.get(ticket.pool)?.id === ticket.id) return;
    tickets.set(ticket.pool, { ...ticket, asked, since: Date.now() - ticket.waited_ms });
  } else {
    tickets.delete(ticket.pool);
  }
  draw();
  if (ticket.status !== "paired") return;
  play("start");
  if (asked || isLiveTicket(ticket)) goTo(matchUrl(ticket.match));
}

export async function toggleSearch(pool) {
  const waiting = tickets.get(pool);
  const ticket = await (waiting ? api.delete(`/queue/${waiting.id}`) : api.post("/queue", { pool }));
  take(ticket, { asked: true });
  if (ticket.status !== "waiting") return;
  if (isLiveTicket(ticket)) announce(`Searching ${nameOf(ticket)}`);
  else $("#slow-tickets").scrollIntoView({ block: "nearest" });
}

async function poll(which = () => true) {
  const checks = [...tickets.values()].filter(which).map(async ({ id }) => {
    const ticket = await quietly(api.get(`/queue/${id}`));
    // The player may have cancelled while this was on its way.
    if (ticket && tickets.get(ticket.pool)?.id === id) take(ticket);
  });
  await Promise.all(checks);
}

export async function resumeSearches() {
  if (playerKind() !== "member") return;
  const page = await quietly(api.get("/queue"));
  page?.results.forEach((ticket) => take(ticket));
}

onNotice(({ type }) => (type === "paired" || type === "connected") && poll());
onWake(poll);
// Away from this page, a live match would begin unseen and count as the player's abort.
addEventListener("pagehide", () => {
  for (const ticket of tickets.values()) if (ticket.asked && isLiveTicket(ticket)) quietly(api.delete(`/queue/${ticket.id}`));
});
setInterval(() => poll(isLiveTicket), POLL_MS);
setInterval(drawWaits, 500);
