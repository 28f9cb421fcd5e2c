import { busy, onSubmit } from "../kit/actions.js";
import { api, quietly } from "../kit/api.js";
import { $, avatar, el, fill } from "../kit/dom.js";
import { deviceZone, plural } from "../kit/format.js";
import { empty, listOf, twoLines } from "./parts.js";

const item = (club) =>
  el(
    "a",
    { class: "list-item", href: `/clubs/${club.id}` },
    avatar(club.name),
    twoLines(club.name, plural(club.members, "member")),
    club.role && el("span", { class: "badge brand" }, club.role),
  );

async function search() {
  const text = $("#club-search").value;
  const nothing = empty("search", text ? "No club has that name" : "No public clubs yet");
  const found = await quietly(listOf(`/clubs?public=true&search=${encodeURIComponent(text)}`, item, nothing));
  if (found && text === $("#club-search").value) fill($("#public-clubs"), found);
}

onSubmit($("#found-form"), async (values) => {
  const club = await api.post("/clubs", values);
  // The server may not know this browser's zone by that name; the founder's own then stands.
  await quietly(api.patch(`/clubs/${club.id}`, { time_zone: deviceZone() }));
  location.assign(`/clubs/${club.id}`);
});
$("#club-search").addEventListener("input", search);
search();
const noClubs = empty("users", "You are in no club yet", "Found one, or ask an organiser for their link.");
busy($("#own-clubs"), async () => fill($("#own-clubs"), await listOf("/clubs", item, noClubs)));
