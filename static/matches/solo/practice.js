// Today's Dailies, unfinished games, and the choice of a Practice game.
import { onSubmit, orToast } from "../../kit/actions.js";
import { playerKind } from "../../kit/api.js";
import { $, $$, el, fill } from "../../kit/dom.js";
import { readForm, rememberOptions } from "../../kit/forms.js";
import { pagedList } from "../../kit/paged-list.js";
import { gameItem } from "./items.js";
import { isOpen, outcomeName } from "./names.js";
import { goPlay } from "./player.js";
import { followToday } from "./today.js";

const form = $("#practice");

function drawLength() {
  const { length } = readForm(form);
  $("#practice-letters").value = length;
  fill($("#practice-preview"), Array.from({ length }, () => el("i")));
}

rememberOptions(form);
drawLength();
form.addEventListener("input", drawLength);

onSubmit(form, ({ puzzles, length, difficulty, hard }) => {
  const options = { mode: puzzles === "1" ? "og" : "go", puzzles: Number(puzzles), length: Number(length), difficulty, hard };
  return goPlay("/solo", { kind: "practice", ...options });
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
  const load = pagedList($("#unfinished"), gameItem);
  $("#unfinished").hidden = !(await orToast(load("/solo?status=active&status=out_of_attempts")));
}
