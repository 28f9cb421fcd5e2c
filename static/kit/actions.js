// What a button does: wait visibly, ask first, copy.
import { ApiError } from "./api.js";
import { el } from "./dom.js";
import { toast } from "./toasts.js";

/** Runs `work` with a spinner in the button, ignoring further taps, and shows a refusal as a toast. */
export async function busy(button, work) {
  if (button.getAttribute("aria-busy")) return undefined;
  button.setAttribute("aria-busy", "true");
  try {
    return await work();
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    toast(error.detail, "error");
    return undefined;
  } finally {
    button.removeAttribute("aria-busy");
  }
}

/** Resolves to whether the player agreed. */
export function confirmAction({ title, detail, action }) {
  const dialog = el(
    "dialog",
    { "aria-label": title },
    el(
      "form",
      { method: "dialog", class: "stack" },
      el("h2", {}, title),
      el("p", { class: "muted" }, detail),
      el(
        "div",
        { class: "cluster" },
        el("button", { class: "button grow" }, "Cancel"),
        el("button", { class: "button danger grow", value: "yes" }, action),
      ),
    ),
  );
  document.body.append(dialog);
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => {
      dialog.remove();
      resolve(dialog.returnValue === "yes");
    });
  });
}

/** Copies a field's text. Plain HTTP has no clipboard, so there the text is left selected. */
export async function copyField(field) {
  field.select();
  try {
    await navigator.clipboard.writeText(field.value);
    toast("Copied");
  } catch {
    toast("Selected: copy it from here");
  }
}
