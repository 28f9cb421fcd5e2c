// The fixed phrases: the menu that says one, and the bubble on the seat that did.
import { onTap } from "../../kit/actions.js";
import { api, quietly } from "../../kit/api.js";
import { $, $$, el, fill } from "../../kit/dom.js";
import { announce } from "../../kit/toasts.js";

const SHOWN_MS = 4000;
const menu = $("#phrases");
const choices = $("#phrase-choices");
/** By seat. They outlive the seats' cards, which every change redraws. */
const bubbles = new Map();

export function offerPhrases(matchId) {
  const button = ({ id, text }) => onTap(el("button", {}, text), () => api.post(`/matches/${matchId}/phrases`, { phrase: id }));
  menu.addEventListener("toggle", async () => {
    // Left on the menu, the focus would take the Enter that is meant for a guess.
    if (!menu.open && menu.contains(document.activeElement)) document.activeElement.blur();
    if (!menu.open || choices.children.length) return;
    const page = await quietly(api.get("/phrases"));
    fill(choices, page?.results.map(button));
  });
}

export function drawPhrases(match) {
  const others = match.seats.filter((seat, index) => index !== match.you && !seat.bot);
  menu.hidden = match.you === null || match.seats.length < match.size || !others.length;
  $("#phrase-note").hidden = others.some((seat) => seat.present);
  for (const [seat, bubble] of bubbles) $$(".seat")[seat]?.append(bubble);
}

export function showPhrase(match, { seat, text }) {
  const bubble = el("span", { class: "bubble", "aria-hidden": "true" }, text);
  bubbles.get(seat)?.remove();
  bubbles.set(seat, bubble);
  drawPhrases(match);
  announce(`${match.seats[seat].name} says: ${text}`);
  setTimeout(() => {
    bubble.remove();
    if (bubbles.get(seat) === bubble) bubbles.delete(seat);
  }, SHOWN_MS);
}
