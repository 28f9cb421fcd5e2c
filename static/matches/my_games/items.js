// One of the player's unfinished matches, as a row of a list.
import { smallButton } from "../../kit/actions.js";
import { api } from "../../kit/api.js";
import { el, goTo, tintedAvatar } from "../../kit/dom.js";
import { roughly } from "../../kit/format.js";
import { matchName, matchUrl } from "../play/names.js";

const URGENT_MS = 3 * 3_600_000;

const hasLeft = (match) => match.seats[match.you]?.left;
const canClaim = (match) => match.claim_in_ms === 0 && !match.your_turn && !hasLeft(match);

/** [text, tone] */
function standingOf(match) {
  if (match.invited) return [match.previous ? "Rematch?" : "Challenge", "brand"];
  if (match.status === "waiting") return ["Waiting", ""];
  if (hasLeft(match)) return ["You left", ""];
  if (!match.your_turn) return canClaim(match) ? ["Yours to claim", "warn"] : ["Their turn", ""];
  return ["Your turn", match.due_in_ms !== null && match.due_in_ms < URGENT_MS ? "bad" : "good"];
}

/** A link to the match, with its players and terms, and whatever `more` holds at its end. */
export function matchLink(match, ...more) {
  const others = match.seats.filter((_, seat) => seat !== match.you).map((seat) => seat.name);
  const names = [...others, ...(match.invited ? [] : match.awaited)].join(", ");
  return el(
    "a",
    { class: "list-item", href: matchUrl(match.id) },
    tintedAvatar(others[0] || names || "?"),
    el(
      "div",
      { class: "grow" },
      el("div", { class: "truncate" }, el("strong", {}, names || (match.lobby ? "Table in the lobby" : "Open invitation"))),
      el("div", { class: "muted game-terms" }, matchName(match)),
    ),
    more,
  );
}

/** [label, command, class] */
function commandsFor(match) {
  if (match.invited) return [["Accept", "join", "primary"], ["Decline", "abort", ""]];
  if (match.status === "waiting") return [["Call it off", "abort", ""]];
  return canClaim(match) ? [["Claim the win", "claim", "primary"]] : [];
}

/** `onDone` follows a command that leaves the player on this page. */
export function gameItem(match, onDone) {
  const [text, tone] = standingOf(match);
  const standing = el(
    "div",
    { class: "game-standing" },
    el("span", { class: `badge ${tone}` }, text),
    match.due_in_ms !== null && el("span", { class: "muted" }, `${roughly(match.due_in_ms)} left`),
  );
  const run = async (command) => {
    await api.post(`/matches/${match.id}/${command}`).finally(onDone);
    if (command !== "abort") goTo(matchUrl(match.id));
  };
  const buttons = commandsFor(match).map(([label, command, kind]) => smallButton(label, () => run(command), kind));
  return el("li", { class: "game", "data-id": match.id }, matchLink(match, standing), buttons.length > 0 && el("div", { class: "cluster" }, buttons));
}
