// One match in a list, from one player's side.
import { el, icon } from "../../kit/dom.js";
import { dayOf, signed } from "../../kit/format.js";
import { matchName, matchUrl, profileUrl } from "../play/names.js";

const OUTCOMES = { void: "Voided", win: "Won", draw: "Drew", loss: "Lost" };

function sitter({ name, profile, rating }) {
  const label = profile ? el("a", { href: profileUrl(name) }, name) : name;
  return [el("strong", {}, label), rating !== null && el("span", { class: "muted small" }, ` ${rating}`)];
}

function score({ player, opponents }) {
  const change = player.rating_change;
  return el(
    "div",
    { class: "played-score number" },
    el("strong", {}, [player, ...opponents].map((seat) => seat.points).join("–")),
    change !== null && el("span", { class: `small ${change < 0 ? "bad" : "good"}` }, signed(change)),
  );
}

/** `named` puts the player's own name first, for a list of several players' matches. */
export function playedRow(match, { named = false } = {}) {
  const outcome = OUTCOMES[match.outcome] ?? "In progress";
  const opponents = match.opponents.map((seat, index) => [index > 0 && ", ", sitter(seat)]);
  const about = [matchName(match), match.outcome && dayOf(match.created_at)].filter(Boolean);
  return el(
    "div",
    { class: "list-item played" },
    el("span", { class: "outcome", "data-outcome": match.outcome, title: outcome, "aria-hidden": "true" }, match.outcome ? outcome[0] : icon("eye")),
    el(
      "div",
      { class: "grow" },
      el("div", { class: "played-names" }, named && [sitter(match.player), " "], el("span", { class: "muted small" }, "vs "), opponents),
      el("a", { class: "played-link muted", href: matchUrl(match.id) }, about.map((text) => el("span", {}, text))),
      el("span", { class: "visually-hidden" }, outcome),
    ),
    match.outcome ? score(match) : el("span", { class: "badge brand" }, "In play"),
  );
}
