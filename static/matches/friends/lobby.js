// The open tables, and the form that opens one.
import { smallButton } from "../../kit/actions.js";
import { api, quietly } from "../../kit/api.js";
import { $, el, goTo, keepFresh, tintedAvatar } from "../../kit/dom.js";
import { drawList } from "../../kit/live-list.js";
import { matchUrl, termsOf } from "../play/names.js";
import { chosenOptions, onCreate } from "../play/options.js";

const REFRESH_MS = 3000;

async function join(match) {
  try {
    await api.post(`/matches/${match.id}/join`);
    goTo(matchUrl(match.id));
  } catch (error) {
    refresh(); // somebody may have been quicker
    throw error;
  }
}

function item(match) {
  const names = match.seats.map((seat) => seat.name).join(", ");
  const taken = Array.from({ length: match.size }, (_, seat) => el("i", { class: seat < match.seats.length && "taken" }));
  return el(
    "li",
    { class: "list-item open-table", "data-id": match.id },
    tintedAvatar(match.seats[0].name),
    el(
      "div",
      { class: "grow" },
      el(
        "div",
        { class: "board-line" },
        el("strong", { class: "truncate" }, names),
        el("span", { class: "places-taken", role: "img", "aria-label": `${match.seats.length} of ${match.size} seats taken` }, taken),
      ),
      el("div", { class: "cluster" }, termsOf(match).map((term) => el("span", { class: "badge" }, term))),
    ),
    match.you === null
      ? smallButton("Join", () => join(match), "primary", { "aria-label": `Join ${names}` })
      : el("a", { class: "button small", href: matchUrl(match.id) }, "Return"),
  );
}

async function refresh() {
  const page = await quietly(api.get("/lobby"));
  if (page) drawList($("#tables"), page.results.map(item));
}

onCreate($("#table-form"), (form) => api.post("/lobby", chosenOptions(form)));
keepFresh(refresh, REFRESH_MS);
