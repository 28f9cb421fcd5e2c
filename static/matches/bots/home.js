// Starting a match against a bot: from the home page's card, or instead of waiting in a queue.
import { pools } from "../../home/search.js";
import { onSubmit, onTap } from "../../kit/actions.js";
import { api } from "../../kit/api.js";
import { $, $$, fill, goTo, icon } from "../../kit/dom.js";
import { rememberOptions } from "../../kit/forms.js";
import { announce } from "../../kit/toasts.js";
import { isLiveTicket, matchUrl } from "../play/names.js";
import { chosenOptions } from "../play/options.js";

const OFFER_AFTER_MS = 10_000;

const form = $("#bot-form");
const offer = $("#bot-offer");
let tickets = [];
let offerTimer;

const chosen = () => $("[name=bot]:checked", form);
const liveTickets = () => tickets.filter(isLiveTicket);
/** Live tickets come first: their owner is the one kept waiting. */
const longestWaiting = () => [...(liveTickets().length ? liveTickets() : tickets)].sort((a, b) => a.since - b.since)[0];

function drawChoice() {
  const { value: level, dataset: bot } = chosen();
  $("#bot-description").textContent = `Level ${level}. ${bot.description}`;
  for (const button of [$("[type=submit]", form), $("button", offer)]) fill(button, icon("bot"), `Play ${bot.name}`);
}

/** A live pairing would begin unseen, so those tickets go first. If one has just been paired, that match wins. */
async function start(options) {
  const withdrawn = await Promise.all(liveTickets().map((ticket) => api.delete(`/queue/${ticket.id}`)));
  const paired = withdrawn.find((ticket) => ticket.status === "paired");
  const id = paired?.match ?? (await api.post("/matches", { ...options, bot: Number(chosen().value) })).id;
  goTo(matchUrl(id));
}

function drawOffer() {
  clearTimeout(offerTimer);
  const ticket = longestWaiting();
  const wait = ticket ? ticket.since + OFFER_AFTER_MS - Date.now() : Infinity;
  if (wait <= 0 && offer.hidden) announce("Nobody yet. You can play a bot instead.");
  offer.hidden = wait > 0;
  if (!ticket) return;
  $(liveTickets().length ? "#live-tickets" : "#slow-tickets").after(offer);
  if (wait > 0) offerTimer = setTimeout(drawOffer, wait);
}

rememberOptions(form);
drawChoice();
form.addEventListener("change", drawChoice);
onSubmit(form, () => start(chosenOptions(form)));
for (const button of $$("#bots .bot")) {
  button.addEventListener("click", () => {
    form.elements.bot.value = button.value;
    form.dispatchEvent(new Event("change"));
  });
}

onTap($("button", offer), () => {
  const { mode, clock, hard } = pools.get(longestWaiting().pool) ?? chosenOptions(form);
  return start({ mode, clock, hard, difficulty: "expert" });
});
document.addEventListener("tickets", ({ detail }) => {
  tickets = detail;
  drawOffer();
});
