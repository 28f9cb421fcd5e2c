// Today's Dailies, unfinished games, and the choice of a Practice game.
import { busy } from "../../kit/actions.js";
import { playerKind } from "../../kit/api.js";
import { $, $$, el, fill } from "../../kit/dom.js";
import { readForm, writeForm } from "../../kit/forms.js";
import { recall, remember } from "../../kit/storage.js";
import { gameItem, pagedList } from "./lists.js";
import { isOpen, outcomeName } from "./names.js";
import { goPlay } from "./player.js";
import { followToday } from "./today.js";

const form = $("#practice");

function drawLength() {
  const { length } = readForm(form);
  $("#practice-letters").value = length;
  fill($("#practice-preview"), Array.from({ length }, () => el("i")));
}

writeForm(form, recall(form.id, {}));
drawLength();
form.addEventListener("input", () => {
  remember(form.id, readForm(form));
  drawLength();
});

form.addEventListener("submit", (event) => {
  event.preventDefault();
  const { puzzles, length, difficulty, hard } = readForm(form);
  const options = { mode: puzzles === "1" ? "og" : "go", puzzles: Number(puzzles), length: Number(length), difficulty, hard };
  busy($("[type=submit]", form), () => goPlay("/solo", { kind: "practice", ...options }));
});

followToday(({ date, games }) => {
  for (const link of $$("[data-daily]")) {
    const game = games.find((one) => one.date === date && one.mode === link.dataset.daily);
    const badge = $(".badge", link);
    badge.className = `badge ${{ won: "good", lost: "bad" }[game?.status] ?? "brand"}`;
    badge.textContent = game ? (isOpen(game) ? "Carry on" : outcomeName(game)) : "Play";
  }
});

if (playerKind() !== "visitor") {
  $("#unfinished").hidden = !(await pagedList($("#unfinished"), "/solo?status=active&status=out_of_attempts", gameItem));
}
