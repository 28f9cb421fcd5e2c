// A puzzle's board, row by row, with what the review says of each guess.
import { avatar, el, icon } from "../../kit/dom.js";
import { grouped } from "../../kit/format.js";
import { wordTiles } from "../../kit/tiles.js";
import { percent } from "./chances.js";

function meter(name, value) {
  const bar = el("span", { class: "meter-bar", "aria-hidden": "true" });
  bar.style.setProperty("--value", `${value}%`);
  return el("div", { class: `meter ${name.toLowerCase()}` }, el("dt", {}, name), el("dd", {}, el("b", { class: "number" }, value), bar));
}

export const meters = ({ skill, luck }) => el("dl", { class: "meters" }, meter("Skill", skill), meter("Luck", luck));

function fact(name, ...value) {
  return el("div", {}, el("dt", {}, name), el("dd", {}, value));
}

function facts(row, solved) {
  const promise = (value) => (row.seat === null ? value.toFixed(1) : percent(value));
  const ownWasBest = row.best === row.word;
  const left = solved ? "solved" : grouped(row.candidates_after);
  return el(
    "dl",
    { class: "facts" },
    fact("Words left", el("b", { class: "number" }, `${grouped(row.candidates_before)} → ${left}`)),
    fact("Best word", el("b", { class: ownWasBest ? "best good" : "best" }, row.best, ownWasBest && icon("check"))),
    fact(
      row.seat === null ? "Expected guesses" : "Chance to win",
      el("b", { class: "number" }, promise(row.expected)),
      promise(row.expected) !== promise(row.best_expected) && el("span", { class: "muted" }, ` best ${promise(row.best_expected)}`),
    ),
  );
}

function candidates(row, solved, answer) {
  const words = solved ? row.words_before : row.words_after;
  if (!words || (solved && words.length === 1)) return null;
  const chip = (word) => el("span", { class: word === answer ? "badge good" : "badge" }, word);
  return el("p", { class: "cluster candidates" }, el("span", { class: "muted" }, solved ? "It could have been" : "Still possible"), words.map(chip));
}

function guess({ game, review, names }, row, index) {
  const { answer } = game.puzzles[row.puzzle];
  const solved = row.word === answer;
  const turning = index === review.turning_point;
  return el(
    "li",
    { class: turning ? "guess turning" : "guess", id: `guess-${index + 1}`, "data-series": row.seat },
    el(
      "div",
      { class: "guess-play" },
      el(
        "p",
        { class: "who small" },
        names && [avatar(game.seats[row.seat].name, row.seat), el("strong", { class: "truncate" }, names[row.seat])],
        el("span", { class: "muted" }, `Guess ${index + 1}`),
        turning && el("span", { class: "badge warn" }, icon("bolt"), "Turning point"),
      ),
      wordTiles(row.word, row.marks),
      meters(row),
    ),
    el("div", { class: "guess-notes" }, el("p", {}, row.comment), facts(row, solved), candidates(row, solved, answer)),
  );
}

export function puzzleSection(page, puzzle) {
  const { game, review } = page;
  const { answer, rows } = game.puzzles[puzzle];
  const carried = rows.filter((row) => row.carried).map((row) => wordTiles(row.word, row.marks, "small carried"));
  const section = el(
    "section",
    { class: game.length > 7 ? "card flush puzzle long" : "card flush puzzle" },
    el(
      "header",
      { class: "stack tight" },
      el(
        "div",
        { class: "cluster spread" },
        el("h2", {}, game.mode === "go" ? `Puzzle ${puzzle + 1}` : "Guess by guess"),
        el("p", { class: "muted small" }, "The word was ", el("b", { class: "best good" }, answer)),
      ),
      carried.length > 0 && el("div", { class: "cluster carried-rows" }, el("span", { class: "muted small" }, "Carried"), carried),
    ),
    el("ol", { class: "list" }, review.rows.map((row, index) => row.puzzle === puzzle && guess(page, row, index))),
  );
  section.style.setProperty("--letters", game.length);
  return section;
}
