// The most urgent of the player's unfinished matches.
import { api, playerKind, quietly } from "../kit/api.js";
import { $, onWake } from "../kit/dom.js";
import { drawList } from "../kit/live-list.js";
import { onNotice } from "../kit/notices.js";
import { gameItem } from "../matches/my_games/items.js";

const SHOWN = 5;

async function refresh() {
  if (playerKind() === "visitor") return;
  const page = await quietly(api.get("/my-games"));
  if (!page) return;
  drawList($("#games"), page.results.slice(0, SHOWN).map((match) => gameItem(match, refresh)));
  $("#all-games").textContent = page.results.length > SHOWN ? `All ${page.results.length}${page.next ? "+" : ""}` : "See all";
}

refresh();
onWake(refresh);
onNotice(refresh);
