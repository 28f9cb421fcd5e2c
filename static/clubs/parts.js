// What the club pages have in common.
import { busy, confirmAction } from "../kit/actions.js";
import { api } from "../kit/api.js";
import { $, el, icon } from "../kit/dom.js";
import { readForm } from "../kit/forms.js";

export const ladderUrl = (id) => `/clubs/ladders/${id}`;
export const counted = (count, noun) => `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
export const numberOrNull = (text) => (text === "" ? null : Number(text));
export const ladderBody = (values) => ({ ...values, start_rating: numberOrNull(values.start_rating) });
export const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
export const dayText = (day) => new Date(day).toLocaleDateString("en-GB", { dateStyle: "medium", timeZone: "UTC" });

export const empty = (name, title, ...more) => el("div", { class: "empty" }, icon(name), el("strong", {}, title), more);
export const field = (label, input) => el("label", { class: "field" }, el("b", { class: "small" }, label), input);
export const twoLines = (first, second) =>
  el("span", { class: "grow wraps" }, el("strong", {}, first), el("br"), el("span", { class: "muted small" }, second));

export const select = (choices, chosen, attributes = {}) =>
  el("select", attributes, choices.map(([value, label]) => el("option", { value, selected: value === chosen }, label)));

export const button = (label, work, kind = "") =>
  el("button", { type: "button", class: `button small ${kind}`, onclick: (event) => busy(event.currentTarget, work) }, label);

export const progress = (label, percent) =>
  el("label", { class: "field grow" }, el("b", { class: "small" }, label), el("progress", { max: 100, value: percent }));

export function onSubmit(form, work) {
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    busy($("[type=submit]", form), () => work(readForm(form)));
  });
}

/** Asks first, deletes, and goes to `next`. */
export async function deleteAndLeave(question, path, next) {
  if (!(await confirmAction(question))) return;
  await api.delete(path);
  location.assign(next);
}

export function openDialog(title, ...children) {
  const close = el("button", { class: "button quiet square dialog-close", "data-closes": true, "aria-label": "Close" }, icon("close"));
  const body = el("div", { class: "stack wraps" }, el("h2", {}, title), children);
  const dialog = el("dialog", { "aria-label": title, onclose: () => dialog.remove() }, body, close);
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/** A dialog with a form, which closes once `work(values)` has succeeded. */
export function formDialog({ title, fields, action, work, after }) {
  const form = el("form", { class: "stack" }, fields, el("button", { class: "button primary", type: "submit" }, action));
  const dialog = openDialog(title, form, after);
  onSubmit(form, async (values) => {
    await work(values);
    dialog.close();
  });
  return dialog;
}

export async function everyPage(path) {
  const { results, next } = await api.get(path);
  return next ? [...results, ...(await everyPage(next))] : results;
}

/** A list that grows by a page at a time, or `nothing` if it is empty. */
export async function pagedList(path, item, nothing) {
  const list = el("ul", { class: "list" });
  let next = path;
  const more = button("Show more", load, "wide");
  async function load() {
    const page = await api.get(next);
    list.append(...page.results.map((each) => el("li", {}, item(each))));
    next = page.next;
    more.hidden = !next;
  }
  await load();
  return list.children.length ? [list, more] : nothing;
}
