// On every page: the unread count on the bell and in the tab's title, a toast, and the way to a live match.
import { api, playerKind, quietly } from "../../kit/api.js";
import { $, goTo, onWake } from "../../kit/dom.js";
import { onNotice } from "../../kit/notices.js";
import { play } from "../../kit/sounds.js";
import { toast } from "../../kit/toasts.js";
import { isLive } from "../../matches/play/names.js";

const MOST_SHOWN = 99;
const COUNT_IN_TITLE = /^\(\d+\+?\) /;

let count = "";
let latestRefresh = 0;

function drawTitle() {
  const title = (count && `(${count}) `) + document.title.replace(COUNT_IN_TITLE, "");
  if (title !== document.title) document.title = title;
}

function draw(unread) {
  count = unread > MOST_SHOWN ? `${MOST_SHOWN}+` : String(unread || "");
  Object.assign($("#bell .bell-count"), { textContent: count, hidden: !count });
  $("#bell").setAttribute("aria-label", count ? `Notices: ${count} unread` : "Notices");
  drawTitle();
}

const isAboutThisPage = (notice) => notice.url === location.pathname;

async function isPlayingLive() {
  const id = location.pathname.match(/^\/m\/(\w+)$/)?.[1];
  const match = id && (await quietly(api.get(`/matches/${id}`)));
  return match?.status === "active" && match.you !== null && isLive(match.clock);
}

/** A hidden tab only counts: it has seen nothing, and of several tabs only one should go to a match. */
async function refresh() {
  if (playerKind() === "visitor") return;
  const mine = ++latestRefresh;
  const inbox = await quietly(api.get("/notices?unread=true"));
  if (!inbox || mine !== latestRefresh) return;
  const seen = document.hidden ? [] : inbox.results.filter(isAboutThisPage);
  draw(inbox.unread - seen.length);
  if (seen.length) await quietly(api.post("/notices/read", { ids: seen.map((notice) => notice.id) }));
  const begun = inbox.results.find(({ kind, details }) => kind === "paired" && details.live);
  if (!begun || isAboutThisPage(begun) || document.hidden || (await isPlayingLive())) return;
  goTo(begun.url);
}

onNotice(({ type, notice }) => {
  if (notice && !isAboutThisPage(notice)) {
    toast(notice.text);
    play(type === "paired" ? "start" : "turn");
  }
  // A bare frame adds nothing to the inbox, but may have overtaken something in it.
  if (notice || count || type === "connected") refresh();
});
onWake(refresh);
document.addEventListener("player", () => ($("#bell").hidden = false));
// Pages set their own titles as they change.
new MutationObserver(drawTitle).observe($("title"), { childList: true });
