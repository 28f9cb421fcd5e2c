// Each seat's card: who, points, guesses left, clock and presence.
import { $, avatar, el, fill } from "../../kit/dom.js";
import { clockFace, plural } from "../../kit/format.js";
import { play } from "../../kit/sounds.js";
import { announce } from "../../kit/toasts.js";
import { isLive, profileUrl } from "./names.js";

const LOW_LIVE_MS = 15_000;
const LOW_SLOW_MS = 3_600_000;
const TICKING_MS = 10_000;
const PRESENCE = { true: "Here", false: "Away", null: "" }; // a replay has none

const list = $("#seats");

function noteOn(match, seat, index) {
  // In a duel, leaving ends the match, and the result says so.
  if (seat.left && match.size > 2) return el("span", { class: "bad" }, "Left");
  const away = match.status === "active" && !seat.present && !seat.bot && index !== match.you;
  if (away) return el("span", { class: "away" }, "Away");
  return [index === match.you && "You", seat.bot && "Bot", seat.rating].filter(Boolean).join(" · ") || PRESENCE[seat.present];
}

/** During play a profile opens beside the match, so that a stray tap costs no time. */
function nameOf(match, seat) {
  if (seat.guest || seat.bot) return el("strong", { class: "truncate", title: seat.name }, seat.name);
  const target = match.status === "active" && "_blank";
  return el("a", { class: "truncate", title: seat.name, href: profileUrl(seat.name), target }, seat.name);
}

function card(match, seat, index) {
  const pips = Array.from({ length: match.puzzles.at(-1).attempts }, (_, n) => el("i", { class: n < seat.attempts_left && "unused" }));
  return el(
    "li",
    { class: `seat${seat.left ? " left" : ""}`, "data-series": index, "aria-current": index === match.turn && "true" },
    avatar(seat.name),
    el("span", { class: "seat-name" }, nameOf(match, seat), el("span", { class: "seat-wins" })),
    el("span", { class: "seat-note truncate" }, noteOn(match, seat, index)),
    el("span", { class: "seat-points number" }, el("b", {}, seat.points), el("span", {}, " pts")),
    el("span", { class: "seat-attempts", role: "img", "aria-label": `${plural(seat.attempts_left, "attempt")} left` }, pips),
    el("span", { class: "seat-clock number", role: "timer" }),
  );
}

export function drawSeats(match) {
  list.dataset.size = match.seats.length;
  fill(list, match.seats.map((seat, index) => card(match, seat, index)));
}

let lastTick = null;

export function drawClocks(match) {
  const low = isLive(match.clock) ? LOW_LIVE_MS : LOW_SLOW_MS;
  match.seats.forEach(({ clock_ms: left }, index) => {
    const face = $(".seat-clock", list.children[index]);
    const text = left === null ? "∞" : clockFace(left);
    if (face.textContent !== text) face.textContent = text;
    face.classList.toggle("low", left !== null && left <= low);
  });

  const mine = match.you !== null && match.turn === match.you ? match.seats[match.you].clock_ms : null;
  const second = mine && mine <= TICKING_MS ? Math.ceil(mine / 1000) : null;
  if (second && second !== lastTick) play("tick");
  if (second && !lastTick) announce(`${plural(second, "second")} left`);
  lastTick = second;
}
