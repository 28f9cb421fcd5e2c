// A profile's chart and matches, which follow the chosen pool.
import { orToast } from "../../kit/actions.js";
import { api, quietly } from "../../kit/api.js";
import { lineChart } from "../../kit/charts.js";
import { $, el, embedded, fill } from "../../kit/dom.js";
import { dayOf } from "../../kit/format.js";
import { pagedList } from "../../kit/paged-list.js";
import { profileUrl } from "../play/names.js";
import { playedRow } from "./played.js";

const profile = embedded("profile");
const path = profileUrl(profile.name);
const [ratings, filter] = [$("#ratings"), $("#history-filter")];
const loadHistory = pagedList($("#history"), playedRow);

const chosen = () => profile.ratings.find(({ pool }) => pool === $(":checked", ratings).value);
const showHistory = () => orToast(loadHistory(`${path}/matches${filter.only.value ? `?pool=${chosen().pool}` : ""}`));

async function showChart() {
  const rating = chosen();
  $("#chart-title").textContent = `Rating in ${rating.name}`;
  $("#history-pool").textContent = rating.name;
  $("#chart-leaders").href = `/leaderboards/${rating.pool}`;
  const page = await quietly(api.get(`${path}/ratings/${rating.pool}`));
  if (rating !== chosen()) return;
  if (!page) {
    fill($("#chart"), el("button", { class: "button small", onclick: showChart }, "Load the chart again"));
    return;
  }
  const dates = new Map(page.results.map(({ number, at }) => [number, dayOf(at)]));
  lineChart($("#chart"), {
    title: `${profile.name}’s rating in ${rating.name}, game by game`,
    series: [{ name: rating.name, points: page.results.map((point) => [point.number, point.rating]) }],
    formatX: (number) => dates.get(number),
  });
}

ratings?.addEventListener("change", () => {
  history.replaceState(null, "", `?pool=${chosen().pool}`);
  showChart();
  if (filter.only.value) showHistory();
});
filter.addEventListener("change", showHistory);

if (ratings) {
  showChart();
  const { offsetLeft, offsetTop } = $(":checked", ratings).parentNode;
  ratings.scrollTo(offsetLeft, offsetTop);
}
showHistory();
