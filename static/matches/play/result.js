// How a match ended, what it did to the rating, and the rematch.
import { $, el, fill, icon } from "../../kit/dom.js";
import { signed } from "../../kit/format.js";
import { wordTiles } from "../../kit/tiles.js";
import { nextGameUrl } from "../my_games/next-game.js";

const LEAVING = { resignation: "resigned", timeout: "ran out of time", abandonment: "left the match" };

/** "won", "drew" or "lost" for a seat; null for a spectator, or without a result. */
export function fateOf({ result, status, you, voided }) {
  if (status !== "finished" || voided || you === null) return null;
  if (!result.top.includes(you)) return "lost";
  return result.winner === null ? "drew" : "won";
}

const neverBegan = (match) => match.seats.length < match.size;

export function titleOf(match) {
  if (neverBegan(match)) return match.previous ? "No rematch" : "Invitation closed";
  if (match.voided) return "Match voided";
  if (match.status === "aborted") return "Match aborted";
  if (match.status === "disputed") return "Result under review";
  const winner = match.seats[match.result.winner];
  if (fateOf(match) === "won") return "You won!";
  if (winner) return `${winner.name} won`;
  return match.size === 2 ? "A draw" : `${match.result.top.map((seat) => match.seats[seat].name).join(" and ")} drew`;
}

export function detailOf(match) {
  const { status, result, seats, you } = match;
  if (neverBegan(match)) return "It was declined, called off or left too long.";
  if (match.voided) return "A moderator struck it out. It counts for nothing, and any rating change was taken back.";
  if (status === "aborted") return "It ended before it got going, and counts for nothing.";
  if (status === "disputed") return "The record didn’t check out. No rating moved, and the moderators can see it.";
  if (result.reason === "ruling") return "By a moderator’s ruling";
  if (result.reason === "agreement") return "By agreement";
  if (result.reason === "points") {
    const scores = seats.filter((seat) => !seat.left).map((seat) => seat.points);
    return `On points, ${scores.sort((a, b) => b - a).join(" to ")}`;
  }
  if (seats.length > 2) return "The last one at the table";
  const loser = 1 - result.winner;
  return `${loser === you ? "You" : seats[loser].name} ${LEAVING[result.reason]}`;
}

function ratingOf({ rating, rating_change: change = null } = {}) {
  if (change === null) return null;
  const tone = ["bad", "", "good"][Math.sign(change) + 1];
  return [el("span", { class: "eyebrow" }, "Rating"), el("b", {}, rating + change), el("span", { class: `badge ${tone}` }, signed(change))];
}

function drawRematch(match) {
  const possible = match.you !== null && match.status === "finished";
  const invited = possible && Boolean(match.rematch) && match.rematch.by !== match.you && !match.rematch.begun;
  const next = nextGameUrl();
  $("#rematch").hidden = !possible;
  $("#decline-rematch").hidden = !invited;
  Object.assign($("#next-game"), { hidden: invited || !next, href: next ?? "" });
  $("#new-game").hidden = invited || Boolean(next);
  $("#new-game").classList.toggle("primary", !possible);
  fill($("#rematch"), !match.rematch && icon("again"), invited ? "Accept rematch" : match.rematch ? "To the rematch" : "Rematch");
}

export function drawResult(match) {
  const answer = neverBegan(match) ? null : match.puzzles.at(-1).answer;
  $("#result").dataset.fate = fateOf(match) ?? match.status;
  $("#result-title").textContent = titleOf(match);
  $("#result-detail").textContent = detailOf(match);
  fill($("#result-rating"), ratingOf(match.seats[match.you]));
  fill($("#result-answer"), answer && ["The word was", wordTiles(answer, "G".repeat(answer.length), "small")]);
  if (match.pool) $("#new-game").search = new URLSearchParams({ pool: match.pool });
  $("#look-back").hidden = match.status !== "finished";
  drawRematch(match);
}
