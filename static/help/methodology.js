// The rating curve: this server's own, or Elo's expectation while nobody has a rating.
import { barChart, lineChart } from "../kit/charts.js";
import { $, embedded } from "../kit/dom.js";

const { total, points } = embedded("curve-data");

if (total) {
  const series = [{ name: "Ratings", values: points.map(([, count]) => count) }];
  barChart($("#curve-chart"), { title: "Ratings in each band", labels: points.map(([band]) => band), series });
} else {
  const series = [{ name: "Expected score", points }];
  lineChart($("#curve-chart"), { title: "Expected score by rating", series, range: [0, 100], formatY: (share) => `${share}%` });
}
