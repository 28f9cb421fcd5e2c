// A match whose seats are not all taken.
import { copyField } from "../../kit/actions.js";
import { $, avatar, el, fill } from "../../kit/dom.js";
import { plural } from "../../kit/format.js";
import { matchUrl, optionNames } from "./names.js";

const link = $("#invitation-link");
$("#copy-link").addEventListener("click", () => copyField(link));

function seatItem(match, index) {
  const seat = match.seats[index];
  if (!seat) return el("li", { class: "list-item muted" }, el("span", { class: "avatar vacant" }), "Empty seat");
  return el(
    "li",
    { class: "list-item" },
    avatar(seat.name, index),
    el("strong", { class: "grow truncate" }, seat.name),
    index === match.you && el("span", { class: "badge brand" }, "You"),
  );
}

function titleOf(match) {
  if (match.rematch_of) return "Waiting for the rematch";
  if (match.you === null) return `${match.seats[0].name} invites you to play`;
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
  $("#invitation").hidden = !seated || Boolean(match.rematch_of);
  $("#call-off").hidden = !seated;
  $("#join").hidden = seated;
}
