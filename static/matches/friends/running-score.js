// The score over a run of rematches: on the seats, in the waiting room and with the result.
import { api, quietly } from "../../kit/api.js";
import { $, $$, el, fill, icon } from "../../kit/dom.js";
import { plural } from "../../kit/format.js";

let score = null;
let askedAt = null;
let latest = null;

function inWords(match) {
  const wins = match.seats.map((seat, index) => `${index === match.you ? "You" : seat.name} ${score.wins[index]}`);
  const all = match.seats.length === match.size;
  const standing = all ? wins.join(" · ") : `${wins.join(" · ")} of ${score.games}`;
  return `Wins so far: ${standing}${score.draws ? ` · ${score.draws} drawn` : ""}`;
}

function show(match) {
  if (!score?.games || score.wins.length !== match.seats.length) return;
  for (const line of $$("[data-running-score]")) line.textContent = inWords(match);
  $$(".seat").forEach((card, seat) => {
    const label = `${plural(score.wins[seat], "win")} so far`;
    const badge = el("span", { class: "badge", role: "img", title: label, "aria-label": label }, icon("trophy"), score.wins[seat]);
    fill($(".seat-wins", card), badge);
  });
}

export async function drawRunningScore(match) {
  if (!match.previous) return;
  latest = match;
  show(match);
  const stage = `${match.status}:${match.seats.length}`;
  if (askedAt === stage) return;
  askedAt = stage;
  const fetched = await quietly(api.get(`/matches/${match.id}/score`));
  if (askedAt !== stage) return;
  if (fetched) score = fetched;
  else askedAt = null;
  show(latest);
}
