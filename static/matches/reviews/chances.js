// Winning chances after each guess. They add up to one, so each seat is a band. Every guess links to its row.
import { el, svg } from "../../kit/dom.js";

const MOST_NUMBERED = 12;

export const percent = (chance) => `${Math.round(chance * 100)}%`;

const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

export function chancesChart({ rows, chances_at_start: start, chances_at_end: end, turning_point: turning }, names) {
  const steps = rows.map((row, index) => ({ chances: row.chances, word: row.word.toUpperCase(), index }));
  // A resignation or the clock is a last step that no guess made.
  const endedOffBoard = end && String(end) !== String(rows.at(-1).chances);
  const points = [start, ...steps.map((step) => step.chances), ...(endedOffBoard ? [end] : [])];
  const width = points.length - 1;
  const edge = (seats) => points.map((chances, x) => `${x},${Math.max(0, 1 - sum(chances.slice(0, seats)))}`);
  const bands = names.map((_, seat) => svg("polygon", { "data-series": seat, points: [...edge(seat + 1), ...edge(seat).reverse()].join(" ") }));
  const borders = names.slice(1).map((_, seat) => svg("polyline", { points: edge(seat + 1).join(" ") }));
  const every = Math.ceil(width / MOST_NUMBERED);

  const column = ({ chances, word, index }) => {
    const odds = names.map((name, seat) => `${name} ${percent(chances[seat])}`).join(", ");
    const text = `Guess ${index + 1}, ${word}${index === turning ? ", the turning point" : ""}: ${odds}`;
    const attributes = { href: `#guess-${index + 1}`, class: index === turning && "turning", title: text, "aria-label": text };
    return el("a", attributes, (index + 1) % every === 0 && el("span", {}, index + 1));
  };
  const plot = el(
    "div",
    { class: "chances-plot" },
    svg("svg", { viewBox: `0 0 ${width} 1`, preserveAspectRatio: "none", "aria-hidden": "true" }, bands, borders),
    el("div", { class: "chances-steps" }, steps.map(column), endedOffBoard && el("i", {}, width <= MOST_NUMBERED && el("span", {}, "End"))),
  );
  const axis = el("div", { class: "chances-axis", "aria-hidden": "true" }, [1, 0.5, 0].map((chance) => el("span", {}, percent(chance))));
  const legend = names.map((name, seat) => el("span", { class: "chances-key", "data-series": seat }, name));
  const turned = turning !== null && el("a", { class: "badge warn", href: `#guess-${turning + 1}` }, `Turned by ${steps[turning].word}`);
  return el("figure", { class: "chances" }, axis, plot, el("figcaption", { class: "cluster small" }, legend, turned));
}
