// The record of a ladder's changes.
import { el } from "../kit/dom.js";
import { dayAndTimeOf } from "../kit/format.js";
import { path } from "./ladder-state.js";
import { empty, listOf } from "./parts.js";

const revision = ({ summary, before, after, by, at, status, error }) =>
  el(
    "div",
    { class: "list-item" },
    el(
      "div",
      { class: "grow wraps" },
      el("strong", {}, summary),
      before && el("p", { class: "muted small" }, `Was: ${before}`),
      after && el("p", { class: "small" }, before ? `Now: ${after}` : after),
      error && el("p", { class: "bad small" }, error),
      el("p", { class: "muted small" }, `${by ?? "The server"} · ${dayAndTimeOf(at)}`),
    ),
    status !== "done" && el("span", { class: `badge ${error ? "bad" : "warn"}` }, status),
  );

export const history = async () => el("section", { class: "card" }, await listOf(`${path}/revisions`, revision, empty("clock", "Nothing has changed yet")));
