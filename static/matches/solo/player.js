// The player's coins, level and streak, and their time zone.
import { api, ensurePlayer, playerKind, quietly } from "../../kit/api.js";
import { $, el, fill, icon } from "../../kit/dom.js";
import { deviceZone, plural } from "../../kit/format.js";
import { recall, remember } from "../../kit/storage.js";
import { gameUrl } from "./names.js";

/** What GET /me last said; a visitor has nothing yet. */
export const me = { coins: 0, streak: 0, guest: true };

let zoneChecked = false;

async function refreshPlayer() {
  if (playerKind() !== "visitor") Object.assign(me, await api.get("/me"));
  if ($("#purse")) drawPurse($("#purse"));
}

/**
 * Loads the player, and sets their zone if it has never been set or this device has travelled since.
 * So a zone chosen in the settings stands until the device's own changes.
 */
export async function loadPlayer() {
  await refreshPlayer();
  if (!me.id) return;
  const key = `zone:${me.id}`;
  const known = recall(key);
  if ((known ? known !== deviceZone() : me.time_zone === "UTC") && me.time_zone !== deviceZone()) {
    try {
      Object.assign(me, await api.patch("/me", { time_zone: deviceZone() }));
    } catch (error) {
      if (error.code !== "invalid") throw error; // a zone that the server doesn't know must not stop the game
    }
  }
  remember(key, deviceZone());
  zoneChecked = true;
}

/** Makes a visitor a guest, in their own zone. */
export async function requirePlayer() {
  if (zoneChecked) return;
  await ensurePlayer();
  await loadPlayer();
}

/** Starts a game and opens its page. */
export async function goPlay(path, body) {
  await requirePlayer();
  location.assign(gameUrl((await api.post(path, body)).id));
}

export const refreshPlayerQuietly = () => quietly(refreshPlayer());

export const coins = (amount) => el("span", { class: "price" }, amount, el("span", { class: "visually-hidden" }, " coins"));

export function levelBar() {
  const [max, value] = [me.next_level_at - me.level_starts_at, me.xp - me.level_starts_at];
  return el(
    "div",
    { class: "level" },
    el("b", {}, `Level ${me.level}`),
    el("span", { class: "muted small number" }, `${max - value} XP to level ${me.level + 1}`),
    el("progress", { max, value, "aria-label": "Progress to the next level" }),
  );
}

function drawPurse(purse) {
  purse.title = `A streak of ${me.streak}, and ${plural(me.coins, "coin")}`;
  const streak = el("span", { class: me.streak ? "streak lit" : "streak" }, icon("flame"), me.streak);
  fill(purse, el("span", { class: "visually-hidden" }, "Streak: "), streak, coins(me.coins));
}
