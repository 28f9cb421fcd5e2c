// The line above the board: whose turn it is, and the one thing worth doing about it.
import { $, $$ } from "../../kit/dom.js";
import { clockFace } from "../../kit/format.js";
import { nextGameUrl } from "../my_games/next-game.js";

const COUNTDOWN_SHOWN_MS = 3_600_000;

export const isPlaying = (match) => match.status === "active" && match.you !== null && !match.seats[match.you].left;
export const isMyTurn = (match) => isPlaying(match) && match.turn === match.you;

const soon = (ms) => ms != null && ms < COUNTDOWN_SHOWN_MS;

/** [text, command, the command's label] */
function statusOf(match) {
  if (match.turn === null) return [""];
  const mover = match.seats[match.turn].name;
  const mine = isMyTurn(match);
  const turn = mine ? "Your turn" : `${mover}’s turn`;
  if (!isPlaying(match)) return [`Watching · ${turn}`];
  if (!mine && match.claim_in_ms === 0) return [`${mover} has gone`, "claim", "Claim the win"];
  const toAnswer = match.draw_offer !== null && match.draw_offer !== match.you;
  if (!mine && !toAnswer && nextGameUrl()) return [turn, "next", "Next game"];
  if (match.draw_offer === match.you) return [`${turn} · draw offered`];
  if (toAnswer) return [`${mine ? "Your turn · " : ""}Draw offered`, "draw", "Accept"];
  if (soon(match.abort_in_ms)) return [`${turn} · ${clockFace(match.abort_in_ms)} to begin`];
  if (!mine && soon(match.claim_in_ms)) return [`${mover} is away · claim in ${clockFace(match.claim_in_ms)}`];
  if (mine && match.grace_ms) return ["Your turn · take a free look"];
  return [turn];
}

export function drawStatus(match) {
  const [text, command, label = ""] = statusOf(match);
  const line = $("#status");
  const button = $("#status-action");
  if (line.textContent !== text) line.textContent = text;
  if (button.textContent !== label) button.textContent = label;
  line.classList.toggle("mine", isMyTurn(match));
  button.hidden = !command;
  button.value = command ?? "";
}

export function drawCommands(match) {
  const twoLeft = match.seats.filter((seat) => !seat.left).length === 2;
  const offered = { abort: !match.move, resign: match.move > 0, draw: match.move > 0 && twoLeft && !match.seats.some((seat) => seat.bot) };
  for (const button of $$("[data-command]")) button.hidden = !(isPlaying(match) && offered[button.dataset.command]);
  $("[data-command=draw]").disabled = match.draw_offer !== null;
}
