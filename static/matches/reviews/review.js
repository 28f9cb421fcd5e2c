// The review page, for a match or a Solo game. Only a match has `seats`.
import { $, avatar, el, embedded, fill } from "../../kit/dom.js";
import { matchName } from "../play/names.js";
import { gameName, optionsName } from "../solo/names.js";
import { chancesChart } from "./chances.js";
import { meters, puzzleSection } from "./guesses.js";

const game = embedded("game");
const review = embedded("review");
const names = game.seats?.map((seat, index) => (index === game.you ? "You" : seat.name));

function average(scores, seat) {
  const who = names
    ? [
        avatar(game.seats[seat].name, seat),
        el("strong", { class: "truncate" }, names[seat]),
        game.result?.winner === seat && el("span", { class: "badge good" }, "Won"),
        el("span", { class: "grow" }),
        el("span", { class: "muted number" }, `${game.seats[seat].points} pts`),
      ]
    : el("h2", {}, "Your averages");
  const numbers = scores.skill === null ? el("p", { class: "muted small" }, "Made no guess.") : meters(scores);
  return el("li", { class: "average", "data-series": seat }, el("div", { class: "who small" }, who), numbers);
}

$("#review-options").textContent = names ? matchName(game) : `${gameName(game)} · ${optionsName(game)}`;
if (review.rows.length) {
  fill($("#averages"), review.averages.map(average));
  fill($("#review-puzzles"), game.puzzles.map((_, index) => puzzleSection({ game, review, names }, index)));
  if (names) fill($("#chances"), chancesChart(review, names));
}
