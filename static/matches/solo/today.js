// Today's Dailies, fetched again at midnight and whenever the tab wakes.
import { api, quietly } from "../../kit/api.js";
import { $$, onWake } from "../../kit/dom.js";
import { clockFace, deviceZone } from "../../kit/format.js";
import { toast } from "../../kit/toasts.js";
import { loadPlayer } from "./player.js";

const RETRY_MS = 5000;

/** Calls back with GET /dailies/today, and keeps every [data-countdown] ticking. */
export function followToday(onToday) {
  let midnight = null;
  let fetchAt = Infinity;

  async function load() {
    await loadPlayer();
    return api.get(`/dailies/today?${new URLSearchParams({ time_zone: deviceZone() })}`);
  }

  async function refresh() {
    fetchAt = Infinity;
    const today = await quietly(load());
    if (today) midnight = Date.now() + today.next_in_ms;
    else if (!midnight) toast("The server can’t be reached. Trying again…", "error");
    fetchAt = today ? midnight : Date.now() + RETRY_MS;
    tick();
    if (today) await onToday(today);
  }

  // The clock is read each second because a long timer stands still while a laptop sleeps.
  function tick() {
    const text = midnight ? `Next Daily in ${clockFace(midnight - Date.now())}` : "";
    for (const node of $$("[data-countdown]")) node.textContent = text;
    if (Date.now() >= fetchAt) refresh();
  }

  setInterval(tick, 1000);
  onWake(refresh);
  refresh();
}
