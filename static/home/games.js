// The player's unfinished matches, those waiting on them first.
import { api, playerKind, quietly } from "../kit/api.js";
import { $, avatar, el, fill, onWake } from "../kit/dom.js";
import { onNotice } from "../kit/notices.js";
import { matchName, matchUrl } from "../matches/play/names.js";

const needsYou = (match) => match.invited || (match.status === "active" && match.turn === match.you);

function item(match) {
  const others = match.seats.filter((_, seat) => seat !== match.you).map((seat) => seat.name);
  const names = [...others, ...(match.invited ? [] : match.awaited)].join(", ");
  const waiting = match.status === "waiting";
  const badge = needsYou(match)
    ? el("span", { class: "badge good" }, waiting ? "Invited" : "Your turn")
    : el("span", { class: "badge" }, waiting ? "Waiting" : "Their turn");
  const link = el(
    "a",
    { class: "list-item", href: matchUrl(match.id) },
    avatar(names || "?", 1),
    el(
      "div",
      { class: "grow" },
      el("div", { class: "truncate" }, el("strong", {}, names || "Open invitation")),
      el("div", { class: "truncate muted small" }, matchName(match)),
    ),
    badge,
  );
  return el("li", {}, link);
}

async function refresh() {
  if (playerKind() === "visitor") return;
  const pages = await quietly(Promise.all(["active", "waiting"].map((status) => api.get(`/matches?status=${status}`))));
  if (!pages) return;
  const matches = pages.flatMap((page) => page.results).sort((a, b) => needsYou(b) - needsYou(a));
  fill($("#games-list"), matches.map(item));
  $("#games-loading").hidden = true;
  $("#games-empty").hidden = matches.length > 0;
}

refresh();
onWake(refresh);
onNotice(refresh);
