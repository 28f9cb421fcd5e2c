// A month of Dailies, where past ones are sold.
import { busy } from "../../kit/actions.js";
import { api, playerKind, quietly } from "../../kit/api.js";
import { $, $$, el, fill, icon } from "../../kit/dom.js";
import { dateName, plural } from "../../kit/format.js";
import { toast } from "../../kit/toasts.js";
import { gameUrl } from "./names.js";
import { coins, goPlay, me } from "./player.js";
import { followToday } from "./today.js";

const ICONS = { won: "check", lost: "close", open: "play", missed: "equal", locked: "lock" };
const A_MONDAY = Date.UTC(2024, 0, 1);
const DAY_MS = 86_400_000;
const { first: firstMonth, price } = $("#calendar").dataset;
const modes = $("#calendar-mode").elements.mode;
let today = null;
let month = null;

function shifted(by) {
  const date = new Date(month);
  date.setUTCMonth(date.getUTCMonth() + by);
  return date.toISOString().slice(0, 7);
}

async function draw() {
  const asked = { month, mode: modes.value };
  // A visitor has played nothing, so every past date is locked.
  const known = playerKind() === "visitor" ? { results: [] } : await quietly(api.get(`/dailies?${new URLSearchParams(asked)}`));
  if (!known) toast("The calendar can’t be loaded. Try again in a moment.", "error");
  if (!known || asked.month !== month || asked.mode !== modes.value) return;
  const start = new Date(month);
  const dates = Array.from({ length: (new Date(shifted(1)) - start) / DAY_MS }, (_, index) => `${month}-${String(index + 1).padStart(2, "0")}`);
  const cells = dates.map((date) => cell(known.results.find((day) => day.date === date) ?? { date, state: date === today ? "open" : "locked" }));
  cells[0].style.gridColumnStart = start.getUTCDay() || 7;
  const weekday = (_, index) => el("span", { class: "eyebrow", "aria-hidden": "true" }, dateName(A_MONDAY + index * DAY_MS, { weekday: "short" }));
  fill($("#dates"), Array.from({ length: 7 }, weekday), cells);
  $("#month").textContent = dateName(month, { month: "long", year: "numeric" });
  $("[data-turns='-1']").disabled = month <= firstMonth;
  $("[data-turns='1']").disabled = month >= today.slice(0, 7);
}

function cell(day) {
  const { date, state, game } = day;
  const number = Number(date.slice(-2));
  if (date > today) return el("span", { class: "date" }, number);
  const href = date === today ? `/daily#${modes.value}` : game && gameUrl(game);
  const attributes = { class: "date", "data-state": state, "aria-label": `${dateName(date)}, ${state}`, "aria-current": date === today && "date" };
  return el(href ? "a" : "button", href ? { ...attributes, href } : { ...attributes, onclick: () => offer(day) }, number, icon(ICONS[state]));
}

function offer({ date, state }) {
  const mode = modes.value;
  const [form, button] = [$("#past-daily form"), $("#past-daily [type=submit]")];
  const forSale = state !== "open";
  $("#past-daily-title").textContent = `Daily ${mode.toUpperCase()} · ${dateName(date)}`;
  $("#past-daily-detail").textContent = forSale ? `You have ${plural(me.coins, "coin")}. Every game that you win earns more.` : "You have unlocked this one.";
  fill(button, forSale ? ["Unlock and play", coins(price)] : "Play");
  button.disabled = forSale && me.coins < Number(price);
  form.onsubmit = (event) => {
    event.preventDefault();
    busy(button, async () => {
      if (forSale) await api.post(`/dailies/${date}/${mode}/unlock`);
      await goPlay("/solo", { kind: "daily", mode, date, hard: form.elements.hard.checked });
    });
  };
  $("#past-daily").showModal();
}

for (const button of $$("[data-turns]")) {
  button.addEventListener("click", () => {
    const wanted = month && shifted(Number(button.dataset.turns));
    if (!wanted || wanted < firstMonth || wanted > today) return;
    month = wanted;
    draw();
  });
}

$("#calendar-mode").addEventListener("change", () => month && draw());
fill($("#legend"), Object.entries(ICONS).map(([state, name]) => el("span", { class: "badge", "data-state": state }, icon(name), state)));

followToday(({ date }) => {
  if (date !== today) month = date.slice(0, 7);
  today = date;
  return draw();
});
