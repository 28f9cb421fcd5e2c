// The end of a game: the panel under the board, and the dialog with what it earned.
import { api, quietly } from "../../kit/api.js";
import { $, $$, el, fill, icon } from "../../kit/dom.js";
import { unfitAnswers } from "../../kit/suggestions.js";
import { wordTiles } from "../../kit/tiles.js";
import { miniBoard } from "./items.js";
import { guessCount, isSolved, outcomeName } from "./names.js";
import { coins, levelBar, me } from "./player.js";
import { sameWordsUrl, share, shareText } from "./share.js";

const definition = (word, text) =>
  el("a", { href: `https://en.wiktionary.org/wiki/${word}#English`, target: "_blank", rel: "noreferrer" }, text);

export function drawEnd(game) {
  const { answer } = game.puzzles.at(-1);
  $("#solo-end-title").textContent = outcomeName(game);
  fill($("#solo-answer"), "The word was ", el("b", {}, answer.toUpperCase()), ". ", definition(answer, "What does it mean?"));
  $("#solo-details").hidden = !game.move;
  for (const link of $$("[data-reviews]")) Object.assign(link, { href: `/solo/${game.id}/review`, hidden: !game.move });
  for (const button of $$("[data-shares]")) {
    button.hidden = !game.move;
    button.onclick = () => share(shareText(game));
  }
}

export async function openResult(game) {
  const { answer } = game.puzzles.at(-1);
  const marks = (game.status === "won" ? "G" : "-").repeat(answer.length);
  $("#solo-result-title").textContent = outcomeName(game);
  fill($("#solo-result-answer"), wordTiles(answer, marks, answer.length > 6 ? "small center" : "center"), definition(answer, "Definition"));
  fill($("#solo-earnings"), earnings(game), me.id && levelBar(), game.date && streak());
  $("#solo-link").hidden = Boolean(game.date);
  $("#solo-link").onclick = () => share(`Play the same words as I did: ${sameWordsUrl(game)}`);
  $("#solo-sign-up").hidden = !me.guest;
  fill($("#solo-rivals"));
  fill($("#solo-unfit"), unfitAnswers(game.puzzles, { game: game.id }));
  $("#solo-result").showModal();
  const rivals = game.date ? null : await quietly(api.get(`/solo/${game.id}/rivals`));
  if (rivals?.results.length) fill($("#solo-rivals"), comparison(game, rivals.results));
}

function earnings(game) {
  if (game.from_link) return el("p", { class: "notice center" }, "A game from a link pays no XP or coins.");
  if (!game.earnings.length) return el("p", { class: "notice center" }, "Solve a puzzle to earn XP and coins.");
  const line = ({ label, xp, coins: paid }) =>
    el("tr", {}, el("th", { scope: "row" }, label), el("td", {}, `+${xp} XP`), el("td", {}, paid > 0 && coins(`+${paid}`)));
  return [
    el("table", { class: "earnings" }, el("tbody", {}, game.earnings.map(line)), el("tfoot", {}, line({ label: "Total", ...game.reward }))),
    game.level_reached && el("p", { class: "notice good center level-up" }, icon("trophy"), ` Level up! You reached level ${game.level_reached}.`),
  ];
}

const streak = () =>
  el(
    "p",
    { class: "cluster spread" },
    el("b", { class: me.streak ? "streak lit" : "streak" }, icon("flame"), `${me.streak}-day streak`),
    el("span", { class: "muted small" }, `Best: ${me.best_streak}`),
  );

function comparison(game, rivals) {
  const puzzles = game.puzzles.map((puzzle) => puzzle.rows);
  const you = { ...game, name: "You", guesses: game.move, solved: game.puzzles.filter(isSolved).length, puzzles };
  const lost = (one) => (game.mode === "go" ? `${one.solved} solved` : "Lost");
  const side = (one) =>
    el(
      "li",
      {},
      el("b", { class: "truncate" }, one.name),
      el("span", { class: `badge ${one.status === "won" ? "good" : "bad"}` }, one.status === "won" ? guessCount(one.guesses) : lost(one), one.helped && ", with help"),
      one.puzzles.map((rows) => miniBoard(rows, { letters: game.length <= 8 })),
    );
  return [el("h3", { class: "eyebrow" }, "The same words"), el("ul", { class: "rivals" }, [you, ...rivals].map(side))];
}
