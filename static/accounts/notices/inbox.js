// The inbox page, and its switch for e-mail.
import { onSwitch, onTap } from "../../kit/actions.js";
import { api, playerKind, quietly } from "../../kit/api.js";
import { $, el, fill, icon } from "../../kit/dom.js";
import { dayAndTimeOf, roughly } from "../../kit/format.js";
import { onNotice } from "../../kit/notices.js";

const ICONS = { paired: "users", challenge: "bolt", your_turn: "play", low_clock: "clock", match_over: "flag" };
const JUST_NOW_MS = 60_000;

let notices = [];
let next = null;

function item({ id, kind, text, url, created_at, read }) {
  const when = new Date(created_at);
  const age = Date.now() - when;
  const row = el(
    url ? "a" : "div",
    { class: `list-item${read ? "" : " unread"}`, href: url, "data-kind": kind },
    icon(ICONS[kind] ?? "bell"),
    el(
      "div",
      { class: "grow" },
      el("div", {}, text),
      el("time", { datetime: created_at, title: dayAndTimeOf(when) }, age < JUST_NOW_MS ? "Just now" : `${roughly(age)} ago`),
    ),
    !read && el("span", { class: "badge brand" }, "New"),
  );
  // The page that a link leads to marks its own notices.
  if (!url && !read) row.addEventListener("click", () => quietly(api.post("/notices/read", { ids: [id] })));
  return el("li", {}, row);
}

function draw(page, earlier = []) {
  notices = [...earlier, ...page.results];
  next = page.next;
  fill($("#inbox"), notices.map(item));
  $("[data-loading]")?.remove();
  $("#inbox-empty").hidden = notices.length > 0;
  $("#read-all").hidden = !page.unread;
  $("#older").hidden = !next;
}

async function refresh() {
  const page = playerKind() !== "visitor" && (await quietly(api.get("/notices")));
  if (page) draw(page);
}

onTap($("#older"), async () => draw(await api.get(next), notices));
onTap($("#read-all"), () => api.post("/notices/read").then(refresh));
onSwitch($("#email-wanted"), async (email) => {
  await api.patch("/notices/settings", { email });
  return email ? "E-mail is on" : "E-mail is off";
});

refresh();
onNotice(refresh);
