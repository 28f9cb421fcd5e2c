// What a button does: wait visibly, ask first, copy.
import { ApiError } from "./api.js";
import { $, el } from "./dom.js";
import { readForm } from "./forms.js";
import { toast } from "./toasts.js";

/** Shows a refusal as a toast, and then resolves to undefined. */
export const orToast = (promise) =>
  promise.catch((error) => {
    if (!(error instanceof ApiError)) throw error;
    toast(error.detail, "error");
  });

/** Runs `work` with a spinner in the button, ignoring further taps, and shows a refusal as a toast. */
export async function busy(button, work) {
  if (button.getAttribute("aria-busy")) return undefined;
  button.setAttribute("aria-busy", "true");
  const attempt = async () => work();
  return orToast(attempt()).finally(() => button.removeAttribute("aria-busy"));
}

/** Keeps the button busy with `work` after each tap, and returns it. A page may lack the button. */
export function onTap(button, work) {
  button?.addEventListener("click", () => busy(button, work));
  return button;
}

export const smallButton = (label, work, kind = "", attributes = {}) =>
  onTap(el("button", { type: "button", class: `button small ${kind}`, ...attributes }, label), work);

/** Keeps the form's submit button busy with `work(values)`. */
export function onSubmit(form, work) {
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    busy($("[type=submit]", form), () => work(readForm(form)));
  });
}

/** A switch that the server keeps. `save(on)` resolves to what to say, and a refusal flips the switch back. */
export function onSwitch(input, save) {
  input?.addEventListener("change", async () => {
    const wanted = input.checked;
    const said = await busy(input, () => save(wanted));
    input.checked = said ? wanted : !wanted;
    if (said) toast(said);
  });
}

/** Resolves to whether the player agreed. */
export function confirmAction({ title, detail, action, kind = "danger" }) {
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
        el("button", { class: `button ${kind} grow`, value: "yes" }, action),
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
