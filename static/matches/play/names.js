// What matches, pools and their options are called on the page.
import { plural } from "../../kit/format.js";

export const matchUrl = (id) => `/m/${id}`;

export const isLive = (clock) => clock.endsWith("m");

export function clockName(clock) {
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

export const matchName = (match) =>
  [match.pool ? "Ranked" : "Friendly", ...optionNames({ ...match, daily: match.pool?.startsWith("daily") })].join(" · ");
