// Every unfinished match, the searches that go on while the player is away, and the latest results.
import { smallButton } from "../../kit/actions.js";
import { api, everyPage, playerKind, quietly } from "../../kit/api.js";
import { $, el, keepFresh } from "../../kit/dom.js";
import { roughly } from "../../kit/format.js";
import { drawList } from "../../kit/live-list.js";
import { onNotice } from "../../kit/notices.js";
import { matchUrl, optionNames } from "../play/names.js";
import { fateOf } from "../play/result.js";
import { gameItem, matchLink } from "./items.js";

const REFRESH_MS = 20_000;
const RESULTS_SHOWN = 6;
const FATES = { won: ["Won", "good"], drew: ["Drawn", ""], lost: ["Lost", "bad"] };

async function refreshGames() {
  const games = await everyPage("/my-games");
  drawList($("#open-games"), games.map((match) => gameItem(match, refresh)));
  const due = games.find((match) => match.your_turn);
  Object.assign($("#play-next"), { hidden: !due, href: due ? matchUrl(due.id) : "" });
}

function ticketItem(ticket, pool) {
  const name = optionNames(pool).join(" · ");
  const cancel = () => api.delete(`/queue/${ticket.id}`).then(refresh);
  return el(
    "li",
    { class: "list-item", "data-id": ticket.id },
    el("div", { class: "grow" }, el("strong", {}, name), el("div", { class: "muted small" }, `Waiting for ${roughly(ticket.waited_ms)}`)),
    smallButton("Cancel", cancel, "", { "aria-label": `Cancel ${name}` }),
  );
}

async function refreshTickets() {
  const { results: tickets } = await api.get("/queue");
  const pools = tickets.length ? (await api.get("/pools")).results : [];
  const waiting = tickets.map((ticket) => [ticket, pools.find((pool) => pool.id === ticket.pool)]);
  drawList($("#tickets"), waiting.filter(([, pool]) => pool.pace !== "live").map((each) => ticketItem(...each)));
}

async function refreshResults() {
  const { results } = await api.get("/matches?status=finished");
  const item = (match) => {
    const [text, tone] = FATES[fateOf(match)] ?? ["Voided", ""];
    return el("li", { "data-id": match.id }, matchLink(match, el("span", { class: `badge ${tone}` }, text)));
  };
  drawList($("#past-games"), results.slice(0, RESULTS_SHOWN).map(item));
}

function refresh() {
  return Promise.all([refreshGames(), refreshTickets(), refreshResults()].map(quietly));
}

if (playerKind() !== "visitor") {
  keepFresh(refresh, REFRESH_MS);
  onNotice(refresh);
}
