// Dialogs that are built when they are needed.
import { confirmAction, onSubmit } from "../kit/actions.js";
import { api } from "../kit/api.js";
import { el, icon } from "../kit/dom.js";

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
