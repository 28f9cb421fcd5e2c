// Reading and restoring the choices in a form.
import { recall, remember } from "./storage.js";

/** By name. A checkbox gives true or false, anything else its text. */
export function readForm(form) {
  const switches = [...form.elements].filter((field) => field.type === "checkbox");
  return {
    ...Object.fromEntries(new FormData(form)),
    ...Object.fromEntries(switches.map((field) => [field.name, field.checked])),
  };
}

export function writeForm(form, values) {
  for (const [name, value] of Object.entries(values)) {
    const field = form.elements.namedItem(name);
    if (field) field[field.type === "checkbox" ? "checked" : "value"] = value;
  }
}

/** Restores the form's last choices, and keeps them from now on. */
export function rememberOptions(form) {
  writeForm(form, recall(form.id, {}));
  form.addEventListener("change", () => remember(form.id, readForm(form)));
}
