// Building and finding nodes. Strings always become text, never markup.

const ICONS = new URL("icons.svg", import.meta.url);

export const $ = (selector, root = document) => root.querySelector(selector);
export const $$ = (selector, root = document) => [...root.querySelectorAll(selector)];

/** Replaces a node's children. Arrays are flattened; null, undefined and false are left out. */
export function fill(node, ...children) {
  node.replaceChildren(...children.flat(Infinity).filter((child) => child != null && child !== false));
  return node;
}

function build(node, attributes, children) {
  for (const [name, value] of Object.entries(attributes)) {
    if (name.startsWith("on")) node.addEventListener(name.slice(2), value);
    else if (value != null && value !== false) node.setAttribute(name, value === true ? "" : value);
  }
  return fill(node, children);
}

/** el("a", {class: "button", href, onclick}, "text", child) */
export const el = (tag, attributes = {}, ...children) => build(document.createElement(tag), attributes, children);

export const svg = (tag, attributes = {}, ...children) =>
  build(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);

export const icon = (name) =>
  svg("svg", { class: "icon", "aria-hidden": "true" }, svg("use", { href: `${ICONS}#${name}` }));

/** Takes the last word's initial, so that "Guest A1" and "Guest B2" differ. */
export const avatar = (name, series) =>
  el("span", { class: "avatar", "data-series": series, "aria-hidden": "true" }, [...name.split(" ").at(-1)][0]);

/** Away from a table there is no seat to take the colour from, so a name always gets the same one. */
export const tintedAvatar = (name) => avatar(name, name.charCodeAt(0) % 4);

/** What a template embedded with the json_script filter. */
export const embedded = (id) => JSON.parse(document.getElementById(id).textContent);

export const reducedMotion = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

/** Adds a class for as long as the animations that it starts are running. */
export async function animate(node, className) {
  node.classList.add(className);
  await Promise.allSettled(node.getAnimations({ subtree: true }).map((animation) => animation.finished));
  node.classList.remove(className);
}

export const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

/** Calls back when the tab is shown again or the network returns: the moment to fetch what was missed. */
export function onWake(callback, options) {
  document.addEventListener("visibilitychange", () => document.hidden || callback(), options);
  addEventListener("online", () => callback(), options);
}

/** Runs `refresh` now, every so often while the page is seen, and when it is seen again. */
export function keepFresh(refresh, ms) {
  refresh();
  onWake(refresh);
  setInterval(() => document.hidden || refresh(), ms);
}

let destination = null;

/** Several scripts may learn of one match. A second `location.assign` would abort the first and load it again. */
export function goTo(url) {
  if (url !== destination) location.assign(url);
  destination = url;
}
