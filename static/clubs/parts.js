// What the club pages have in common.
import { el, icon } from "../kit/dom.js";
import { pagedList } from "../kit/paged-list.js";

export const ladderUrl = (id) => `/clubs/ladders/${id}`;
export const numberOrNull = (text) => (text === "" ? null : Number(text));
export const ladderBody = (values) => ({ ...values, start_rating: numberOrNull(values.start_rating) });

export const empty = (name, title, ...more) => el("div", { class: "empty" }, icon(name), el("strong", {}, title), more);
export const field = (label, input) => el("label", { class: "field" }, el("b", { class: "small" }, label), input);
export const twoLines = (first, second) =>
  el("span", { class: "grow wraps" }, el("strong", {}, first), el("br"), el("span", { class: "muted small" }, second));

export const select = (choices, chosen, attributes = {}) =>
  el("select", attributes, choices.map(([value, label]) => el("option", { value, selected: value === chosen }, label)));

export const progress = (label, percent) =>
  el("label", { class: "field grow" }, el("b", { class: "small" }, label), el("progress", { max: 100, value: percent }));

/** A list that grows by a page at a time, or `nothing` if it is empty. */
export async function listOf(path, item, nothing) {
  const box = el("div", {}, el("ul", { class: "list" }), el("button", { class: "button small wide" }, "Show more"));
  return (await pagedList(box, item)(path)) ? box : nothing;
}
