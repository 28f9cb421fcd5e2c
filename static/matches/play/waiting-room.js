// A match whose seats are not all taken.
import { $, avatar, el, fill } from "../../kit/dom.js";
import { plural } from "../../kit/format.js";
import { isLive, matchUrl, termsOf } from "./names.js";

const hasOpenSeat = (match) => match.seats.length + match.awaited.length < match.size;
const canJoin = (match) => match.you === null && (match.invited || hasOpenSeat(match));

function seatItem(match, index) {
  const seat = match.seats[index];
  if (!seat) {
    const awaited = match.awaited[index - match.seats.length];
    const keptFor = match.invited && match.awaited.length === 1 ? "you" : awaited;
    return el("li", { class: "list-item muted" }, el("span", { class: "avatar vacant" }), awaited ? `Kept for ${keptFor}` : "Empty seat");
  }
  return el(
    "li",
    { class: "list-item" },
    avatar(seat.name, index),
    el("strong", { class: "grow truncate" }, seat.name),
    index === match.you && el("span", { class: "badge brand" }, "You"),
    index !== match.you && isLive(match.clock) && !seat.present && el("span", { class: "badge warn" }, "Away"),
  );
}

function titleOf(match) {
  if (canJoin(match) && match.previous) return "A rematch?";
  if (match.invited && match.seats.length === 1) return `${match.seats[0].name} challenges you`;
  if (canJoin(match)) return match.lobby ? "An open table" : "You’re invited to play";
  if (match.awaited.length) return `Waiting for ${match.awaited.join(" and ")}`;
  const missing = match.size - match.seats.length;
  return `Waiting for ${missing === 1 ? "one more player" : plural(missing, "more player")}`;
}

function hintFor(match) {
  if (match.you === null) return "";
  if (!isLive(match.clock)) return match.lobby ? "Your table is in the lobby, and stays there while you are away." : "You can leave: it waits under My games.";
  if (match.lobby) return "Your table is in the lobby for as long as you stay on this page.";
  return match.awaited.length ? "Stay on this page: a live match can begin only while you are here." : "";
}

export function drawWaitingRoom(match) {
  const seated = match.you !== null;
  $("#waiting-title").textContent = titleOf(match);
  fill($("#waiting-options"), termsOf(match).map((name) => el("span", { class: "badge" }, name)));
  fill($("#waiting-seats"), Array.from({ length: match.size }, (_, index) => seatItem(match, index)));
  $("#invitation-link").value = new URL(matchUrl(match.id), location.origin);
  $("#invitation").hidden = !seated || !hasOpenSeat(match);
  $("#call-off").hidden = !seated && !match.invited;
  $("#call-off").textContent = seated ? "Call it off" : "Decline";
  $("#waiting-hint").textContent = hintFor(match);
  $("#waiting-hint").hidden = !hintFor(match);
  $("#join").textContent = match.invited ? "Accept" : "Take a seat";
  $("#join").hidden = !canJoin(match);
}
