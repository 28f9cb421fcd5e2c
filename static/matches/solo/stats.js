// My numbers: level, streak, results, history and the coin ledger.
import { busy, orToast } from "../../kit/actions.js";
import { api } from "../../kit/api.js";
import { barChart } from "../../kit/charts.js";
import { $, el, fill } from "../../kit/dom.js";
import { dayAndTimeOf, grouped, signed } from "../../kit/format.js";
import { readForm } from "../../kit/forms.js";
import { pagedList } from "../../kit/paged-list.js";
import { gameItem } from "./items.js";
import { coins, levelBar, loadPlayer, me } from "./player.js";

const FEWEST_BARS = 6;
const choice = $("#record-choice");

const figures = (pairs) => Object.entries(pairs).map(([name, value]) => el("div", {}, el("dt", {}, name), el("dd", {}, value)));

function drawRecord(records) {
  const { kind, mode } = readForm(choice);
  const { played, won, distribution } = records.find((record) => record.kind === kind && record.mode === mode);
  const average = distribution.reduce((sum, { guesses, games }) => sum + guesses * games, 0) / won;
  fill($("#record"), figures({
    Played: played,
    Won: won,
    "Win rate": played ? `${Math.round((100 * won) / played)}%` : "–",
    "Guesses a win": won ? average.toFixed(1) : "–",
  }));
  if (!won) {
    fill($("#distribution"), el("p", { class: "empty" }, "Your first win starts this chart."));
    return;
  }
  const first = mode === "og" ? 1 : distribution[0].guesses;
  const labels = Array.from({ length: Math.max(FEWEST_BARS, distribution.at(-1).guesses - first + 1) }, (_, index) => first + index);
  const values = labels.map((guesses) => distribution.find((bar) => bar.guesses === guesses)?.games ?? 0);
  const highlight = values.indexOf(Math.max(...values));
  barChart($("#distribution"), { title: "Wins by number of guesses", labels, series: [{ name: "Wins", values }], highlight, height: 160 });
}

const ledgerItem = ({ at, label, coins: change, xp, balance }) =>
  el(
    "div",
    { class: "list-item" },
    el(
      "div",
      { class: "grow" },
      el("div", { class: "small" }, el("strong", {}, label)),
      el("div", { class: "muted small" }, dayAndTimeOf(at), xp > 0 && ` · +${xp} XP`),
    ),
    el("div", { class: "ledger-sums" }, el("b", { class: change < 0 ? "bad" : "good" }, signed(change)), coins(balance)),
  );

orToast(pagedList($("#history"), gameItem)("/solo?status=won&status=lost"));
orToast(pagedList($("#ledger"), ledgerItem)("/me/ledger"));

busy($("#level"), async () => {
  const [{ results }] = await Promise.all([api.get("/me/solo"), loadPlayer()]);
  fill($("#level"), levelBar());
  fill($("#standing"), figures({ Streak: me.streak, "Best streak": me.best_streak, Coins: grouped(me.coins), XP: grouped(me.xp) }));
  choice.addEventListener("change", () => drawRecord(results));
  drawRecord(results);
});
