// The inbox page, and its switch for e-mail.
import { busy } from "../../kit/actions.js";
import { api, playerKind, quietly } from "../../kit/api.js";
import { $, el, fill, icon } from "../../kit/dom.js";
import { roughly } from "../../kit/format.js";
import { onNotice } from "../../kit/notices.js";
import { toast } from "../../kit/toasts.js";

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
      el("time", { datetime: created_at, title: when.toLocaleString() }, age < JUST_NOW_MS ? "Just now" : `${roughly(age)} ago`),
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
  $("#inbox-loading")?.remove();
  $("#inbox-empty").hidden = notices.length > 0;
  $("#read-all").hidden = !page.unread;
  $("#older").hidden = !next;
}

async function refresh() {
  const page = playerKind() !== "visitor" && (await quietly(api.get("/notices")));
  if (page) draw(page);
}

$("#older").addEventListener("click", ({ currentTarget }) =>
  busy(currentTarget, async () => draw(await api.get(`/notices${new URL(next).search}`), notices)),
);
$("#read-all").addEventListener("click", ({ currentTarget }) =>
  busy(currentTarget, () => api.post("/notices/read").then(refresh)),
);
$("#email-wanted")?.addEventListener("change", async ({ target }) => {
  const email = target.checked;
  const saved = await busy(target, () => api.patch("/notices/settings", { email }));
  target.checked = saved ? saved.email : !email;
  if (saved) toast(saved.email ? "E-mail is on" : "E-mail is off");
});

refresh();
onNotice(refresh);
