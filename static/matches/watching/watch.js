// The matches worth watching, each as a small board.
import { api, quietly } from "../../kit/api.js";
import { $, avatar, el, icon, keepFresh } from "../../kit/dom.js";
import { drawList } from "../../kit/live-list.js";
import { wordTiles } from "../../kit/tiles.js";
import { isLive, matchName, matchUrl, replayUrl } from "../play/names.js";

const GOING_ON_MS = 3000;
const FINISHED_MS = 15_000;
const ROWS_SHOWN = 4;

/** A replay shows only its colours, so as not to give the word away. */
function smallBoard(match) {
  const rows = match.puzzles.at(-1).rows.slice(-ROWS_SHOWN);
  const blank = " ".repeat(match.length);
  const lines = Array.from({ length: ROWS_SHOWN }, (_, index) =>
    wordTiles(match.result ? blank : (rows[index]?.word ?? blank), rows[index]?.marks),
  );
  const board = el("div", { class: "small-board", "aria-hidden": "true" }, lines);
  board.style.setProperty("--length", match.length);
  return board;
}

const seatLine = (match) => (seat, index) =>
  el(
    "div",
    { class: "board-line", "data-series": index },
    avatar(seat.name),
    el("strong", { class: "truncate" }, seat.name),
    seat.rating !== null && el("span", { class: "muted number" }, seat.rating),
    match.result?.winner === index && el("span", { role: "img", "aria-label": "won" }, icon("trophy")),
    el("b", { class: "number" }, seat.points, el("span", { class: "visually-hidden" }, " points")),
  );

function card(match) {
  const live = !match.result && isLive(match.clock);
  const head = el(
    "div",
    { class: "board-line" },
    el("span", { class: "grow truncate muted" }, matchName(match)),
    match.puzzle_count > 1 && !match.result && el("span", { class: "badge" }, `${match.puzzles.length}/${match.puzzle_count}`),
    live && el("span", { class: "badge bad" }, "Live"),
  );
  const href = match.result ? replayUrl(match.id) : matchUrl(match.id);
  return el("li", { "data-id": match.id }, el("a", { class: "card", href }, head, smallBoard(match), match.seats.map(seatLine(match))));
}

const refresher = (section, status) => async () => {
  const page = await quietly(api.get(`/watch?status=${status}`));
  if (page) drawList(section, page.results.map(card));
};

keepFresh(refresher($("#going-on"), "active"), GOING_ON_MS);
keepFresh(refresher($("#finished"), "finished"), FINISHED_MS);
