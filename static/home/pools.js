// The grid of ranked pools: ten clocks under two switches, and the two Dailies.
import { busy } from "../kit/actions.js";
import { api, playerKind, quietly } from "../kit/api.js";
import { $, $$, el, fill, onWake } from "../kit/dom.js";
import { readForm, rememberOptions, writeForm } from "../kit/forms.js";
import { recall, remember } from "../kit/storage.js";
import { poolId } from "../matches/play/names.js";
import { pools, resumeSearches, searching, toggleSearch } from "./search.js";

const REFRESH_MS = 5000;
const choice = $("#pool-choice");
const buttons = $$(".pool");

function poolOf(button) {
  return button.dataset.pool ?? poolId({ ...readForm(choice), clock: button.dataset.clock });
}

function draw() {
  for (const button of buttons) {
    const id = poolOf(button);
    const { waiting = 0, rating = null } = pools.get(id) ?? {};
    const note = $("small", button);
    button.setAttribute("aria-pressed", searching(id));
    note.classList.toggle("good", waiting > 0);
    if (searching(id)) note.textContent = "Searching";
    else if (waiting) note.textContent = `${waiting} waiting`;
    else fill(note, rating !== null && [el("span", { class: "wide-only" }, "Rated "), rating]);
  }
}

async function refresh() {
  const page = await quietly(api.get("/pools"));
  for (const pool of page?.results ?? []) pools.set(pool.id, pool);
  draw();
}

function choose(button) {
  const id = poolOf(button);
  if (playerKind() === "member") {
    busy(button, () => toggleSearch(id));
    return;
  }
  remember("wanted-pool", id);
  location.assign(`${$("#pools").dataset.signup}?${new URLSearchParams({ next: `/?pool=${id}` })}`);
}

/** A link may point at a pool, but only the player's own earlier tap starts a search. */
function followLink() {
  const pool = pools.get(new URLSearchParams(location.search).get("pool"));
  if (!pool) return;
  history.replaceState(null, "", location.pathname);
  if (!pool.daily) writeForm(choice, { mode: pool.mode, hard: pool.hard });
  draw();
  const button = buttons.find((each) => poolOf(each) === pool.id);
  button.focus({ focusVisible: true });
  if (playerKind() === "member" && recall("wanted-pool") === pool.id && !searching(pool.id)) choose(button);
  remember("wanted-pool", null);
}

rememberOptions(choice);
choice.addEventListener("change", draw);
document.addEventListener("tickets", draw);
for (const button of buttons) button.addEventListener("click", () => choose(button));
setInterval(() => document.hidden || refresh(), REFRESH_MS);
onWake(refresh);

await refresh();
await resumeSearches();
followLink();
