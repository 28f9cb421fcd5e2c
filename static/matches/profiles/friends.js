// Player search, and the players whom you follow and block.
import { onSubmit, orToast } from "../../kit/actions.js";
import { playerKind, quietly } from "../../kit/api.js";
import { $, el, keepFresh, tintedAvatar } from "../../kit/dom.js";
import { plural } from "../../kit/format.js";
import { pagedList } from "../../kit/paged-list.js";
import { announce } from "../../kit/toasts.js";
import { profileUrl } from "../play/names.js";
import { playedRow } from "./played.js";
import { changeTie, drawTies } from "./ties.js";

const TYPING_PAUSE_MS = 150;
const PLAYING_REFRESH_MS = 30_000;

function playerRow(player) {
  const { name } = player;
  return el(
    "div",
    { class: "list-item" },
    el("a", { class: "player-link grow", href: profileUrl(name) }, tintedAvatar(name), el("strong", { class: "truncate" }, name)),
    drawTies(el("div", { class: "cluster" }), player, { compact: true }),
  );
}

const loadFound = pagedList($("#found"), playerRow);
let typing;

async function search() {
  const text = $("#search-text").value.trim();
  $("#found-box").hidden = !text;
  if (!text) return;
  const found = await orToast(loadFound(`/players?q=${encodeURIComponent(text)}`));
  if (found !== undefined) announce(`${plural(found, "player")} found`);
}

function searchSoon(event) {
  event.preventDefault();
  clearTimeout(typing);
  typing = setTimeout(search, TYPING_PAUSE_MS);
}

function showOwnLists() {
  const lists = ["following", "blocked"].map((id) => [id, pagedList($(`#${id}`), playerRow)]);
  const loadPlaying = pagedList($("#playing"), (match) => playedRow(match, { named: true }));
  const showPlaying = () => quietly(loadPlaying("/me/followed-matches").then((count) => ($("#playing-box").hidden = !count)));
  const showTies = () => lists.forEach(([id, load]) => orToast(load(`/me/${id}`)));

  document.addEventListener("ties", () => {
    showTies();
    showPlaying();
    // A button among the results redraws its own row, and keeps the focus.
    if (!$("#found").contains(document.activeElement)) search();
  });
  onSubmit($("#block"), async ({ player }) => {
    const name = player.trim().replace(/^@/, "");
    if (name) await changeTie("put", "blocked", name);
    $("#block").reset();
  });
  showTies();
  keepFresh(showPlaying, PLAYING_REFRESH_MS);
}

$("#search").addEventListener("input", searchSoon);
$("#search").addEventListener("submit", searchSoon);
if (playerKind() === "member") showOwnLists();
search();
