// Short messages for the eye, and for screen readers.
import { $, el } from "./dom.js";

/** Says something to screen readers only. */
export function announce(text) {
  const line = el("p", {}, text);
  // Outside an open modal dialog everything is inert, and so silent.
  const modal = $("dialog[open]");
  const region = $("#announcements");
  if (modal) modal.append(el("div", { class: "visually-hidden", role: "alert" }, line));
  else region.append(line);
  setTimeout(() => (modal ? line.parentNode : line).remove(), 10_000);
}

/** `kind` is "info" or "error". A longer message stays longer. */
export function toast(text, kind = "info") {
  const tray = $("#toasts");
  const node = el("div", { class: `toast ${kind}` }, text);
  const others = [...tray.children].filter((other) => other.textContent !== text);
  tray.replaceChildren(...others.slice(-2), node);
  // Showing it again lifts it above any dialog opened since.
  tray.togglePopover(false);
  tray.togglePopover(true);
  announce(text);
  setTimeout(() => node.remove(), 1800 + 45 * text.length);
}
