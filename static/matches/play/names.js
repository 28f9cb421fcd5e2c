// What matches, pools and their options are called on the page.
import { plural } from "../../kit/format.js";

export const matchUrl = (id) => `/m/${id}`;
export const replayUrl = (id) => `${matchUrl(id)}/replay`;
export const profileUrl = (name) => `/players/${encodeURIComponent(name)}`;

export const isLive = (clock) => clock.endsWith("m");

export const poolId = ({ mode, clock, hard }) => `${mode}-${clock}${hard ? "-hard" : ""}`;
export const isLiveTicket = (ticket) => isLive(ticket.pool.split("-")[1]);

function clockName(clock) {
  if (clock === "untimed") return "Untimed";
  return isLive(clock) ? `${parseInt(clock)} min` : `${plural(parseInt(clock), "day")} a move`;
}

/** For a pool or a match: ["GO", "3 min", "Hard Mode"]. */
export const optionNames = ({ mode, clock, hard, daily = false, length = 5 }) =>
  [
    `${daily ? "Daily " : ""}${mode.toUpperCase()}`,
    !daily && clockName(clock),
    length !== 5 && `${length} letters`,
    hard && "Hard Mode",
  ].filter(Boolean);

/** All that someone about to sit down needs to know. */
export const termsOf = (match) =>
  [
    match.pool && "Ranked",
    ...optionNames(match),
    match.puzzle_count > 1 && plural(match.puzzle_count, "word"),
    `${match.difficulty} list`,
  ].filter(Boolean);

export const matchName = (match) =>
  [match.pool ? "Ranked" : "Friendly", ...optionNames({ ...match, daily: match.pool?.startsWith("daily") })].join(" · ");
