// Small SVG charts that fit their container. Screen readers get the numbers as a table.
import { el, fill, svg } from "./dom.js";

const COLOURS = 4;
const MARGIN = { top: 18, right: 12, bottom: 24, left: 42 };
const MOST_DOTS = 40;
const MOST_SPOKEN_ROWS = 100;
const observers = new WeakMap();

const extent = (values) => values.reduce(([low, high], v) => [Math.min(low, v), Math.max(high, v)], [Infinity, -Infinity]);
const scale = ([low, high], from, to) => (value) => from + (high === low ? 0.5 : (value - low) / (high - low)) * (to - from);
const group = (index, ...children) => svg("g", { "data-series": index % COLOURS }, children);
const label = (x, y, text, anchor = "middle", kind = null) => svg("text", { x, y, "text-anchor": anchor, class: kind }, text);

/** About four round numbers that cover the range. */
function ticks([low, high]) {
  const rough = Math.max(high - low, 1) / 4;
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = Math.max(1, power * [1, 2, 5, 10].find((factor) => factor * power >= rough));
  const first = Math.floor(low / step);
  return Array.from({ length: Math.max(Math.ceil(high / step) - first, 1) + 1 }, (_, index) => (first + index) * step);
}

function yAxis(range, width, height, formatY) {
  const values = ticks(range);
  const y = scale(extent(values), height - MARGIN.bottom, MARGIN.top);
  const grid = values.map((value) => [
    svg("line", { class: "grid", x1: MARGIN.left, x2: width - MARGIN.right, y1: y(value), y2: y(value) }),
    label(MARGIN.left - 6, y(value) + 4, formatY(value), "end"),
  ]);
  return { y, grid };
}

function mount(container, { title, series, height, rows, swatch, plot }) {
  const key = (one, index) => el("span", {}, svg("svg", { width: 24, height: 10 }, group(index, swatch())), one.name);
  const legend = series.length > 1 && el("figcaption", { class: "cluster center", "aria-hidden": "true" }, series.map(key));
  const cells = rows.slice(-MOST_SPOKEN_ROWS).map((row) => el("tr", {}, row.map((cell) => el("td", {}, cell))));
  const table = el("div", { class: "visually-hidden" }, el("table", {}, el("caption", {}, title), el("tbody", {}, cells)));
  const picture = svg("svg", { width: "100%", height, "aria-hidden": "true" });
  const figure = el("figure", { class: "chart" }, picture, table, legend);
  fill(container, figure);
  const observer = new ResizeObserver(() => rows.length && figure.clientWidth && fill(picture, plot(figure.clientWidth)));
  observers.get(container)?.disconnect();
  observers.set(container, observer);
  observer.observe(figure);
}

/** `series` is [{name, points: [[x, y], ...]}], with numbers for x (a date's milliseconds will do). */
export function lineChart(container, { title, series, height = 220, range, formatX = String, formatY = String }) {
  const points = series.flatMap((one) => one.points);
  const plot = (width) => {
    const span = extent(points.map(([x]) => x));
    const x = scale(span, MARGIN.left + 6, width - MARGIN.right - 6);
    const { y, grid } = yAxis(range ?? extent(points.map((point) => point[1])), width, height, formatY);
    const ends = span[0] === span[1] ? ["middle"] : ["start", "end"];
    const dot = ([a, b]) => svg("circle", { class: "dot", cx: x(a), cy: y(b), r: 3.5 }, svg("title", {}, `${formatX(a)}: ${formatY(b)}`));
    const lines = series.map((one, index) =>
      group(
        index,
        svg("polyline", { class: "line", points: one.points.map(([a, b]) => `${x(a)},${y(b)}`).join(" ") }),
        (one.points.length > MOST_DOTS ? one.points.slice(-1) : one.points).map(dot),
      ),
    );
    return [grid, ends.map((anchor, index) => label(x(span[index]), height - 4, formatX(span[index]), anchor)), lines];
  };
  const rows = series.flatMap((one) => one.points.map(([x, y]) => [one.name, formatX(x), formatY(y)]));
  mount(container, { title, series, height, rows, plot, swatch: () => svg("path", { class: "line", d: "M1 5h22" }) });
}

/** `series` is [{name, values}], a value for each of `labels`. `highlight` is the index of a label to pick out. */
export function barChart(container, { title, labels, series, height = 200, highlight = null, formatY = String }) {
  const plot = (width) => {
    const { y, grid } = yAxis(extent([0, ...series.flatMap((one) => one.values)]), width, height, formatY);
    const slot = (width - MARGIN.left - MARGIN.right) / labels.length;
    const thickness = Math.min((slot * 0.75) / series.length, 48);
    const middle = (place) => MARGIN.left + slot * (place + 0.5);
    const bar = (index) => (value, place) => {
      const x = middle(place) + thickness * (index - series.length / 2);
      const top = Math.min(y(value), y(0));
      const shape = { x, y: top, width: thickness * 0.94, height: Math.abs(y(0) - y(value)), rx: Math.min(4, thickness / 4) };
      return [
        svg("rect", { class: place === highlight ? "bar highlight" : "bar", ...shape }, svg("title", {}, `${labels[place]}: ${formatY(value)}`)),
        thickness >= 18 && label(x + thickness * 0.47, top - 5, formatY(value), "middle", "value"),
      ];
    };
    const every = Math.ceil((8 * Math.max(...labels.map((text) => String(text).length)) + 8) / slot);
    const names = labels.map((text, place) => place % every === 0 && label(middle(place), height - 4, text));
    return [grid, names, series.map((one, index) => group(index, one.values.map(bar(index))))];
  };
  const rows = series.flatMap((one) => one.values.map((value, place) => [one.name, labels[place], formatY(value)]));
  mount(container, { title, series, height, rows, plot, swatch: () => svg("rect", { class: "bar", width: 24, height: 10, rx: 3 }) });
}
