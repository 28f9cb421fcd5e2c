// A match whose seats are not all taken.
import { copyField } from "../../kit/actions.js";
import { $, avatar, el, fill } from "../../kit/dom.js";
import { plural } from "../../kit/format.js";
import { matchUrl, optionNames } from "./names.js";

const link = $("#invitation-link");
$("#copy-link").addEventListener("click", () => copyField(link));

const hasOpenSeat = (match) => match.seats.length + match.awaited.length < match.size;
const canJoin = (match) => match.you === null && (match.invited || hasOpenSeat(match));

function seatItem(match, index) {
  const seat = match.seats[index];
  if (!seat) {
    const awaited = match.awaited[index - match.seats.length];
    return el("li", { class: "list-item muted" }, el("span", { class: "avatar vacant" }), awaited ? `Kept for ${awaited}` : "Empty seat");
  }
  return el(
    "li",
    { class: "list-item" },
    avatar(seat.name, index),
    el("strong", { class: "grow truncate" }, seat.name),
    index === match.you && el("span", { class: "badge brand" }, "You"),
  );
}

function titleOf(match) {
  if (canJoin(match)) return match.previous ? "A rematch?" : "You’re invited to play";
  if (match.awaited.length) return `Waiting for ${match.awaited.join(" and ")}`;
  const missing = match.size - match.seats.length;
  return `Waiting for ${missing === 1 ? "one more player" : plural(missing, "more player")}`;
}

export function drawWaitingRoom(match) {
  const seated = match.you !== null;
  const words = [match.puzzle_count > 1 && plural(match.puzzle_count, "word"), `${match.difficulty} list`].filter(Boolean);
  $("#waiting-title").textContent = titleOf(match);
  fill($("#waiting-options"), [...optionNames(match), ...words].map((name) => el("span", { class: "badge" }, name)));
  fill($("#waiting-seats"), Array.from({ length: match.size }, (_, index) => seatItem(match, index)));
  link.value = new URL(matchUrl(match.id), location.origin);
  $("#invitation").hidden = !seated || !hasOpenSeat(match);
  $("#call-off").hidden = !seated && !match.invited;
  $("#call-off").textContent = seated ? "Call it off" : "Decline";
  $("#join").hidden = !canJoin(match);
}
