// What every page does: Django's messages, dialogs, menus, links to copy and the preferences form.
import { copyField } from "./actions.js";
import { $, $$ } from "./dom.js";
import { readForm, writeForm } from "./forms.js";
import { preferences, setPreference } from "./preferences.js";
import { toast } from "./toasts.js";

for (const message of $$("#messages li")) toast(message.textContent, message.dataset.level);

document.addEventListener("click", ({ target }) => {
  const opener = target.closest("[data-opens]");
  if (opener) document.getElementById(opener.dataset.opens).showModal();
  if (target.closest("[data-copies]")) copyField($("input", target.closest(".link-field")));
  target.closest("[data-closes]")?.closest("dialog").close();
  for (const menu of $$(".menu[open]")) if (!$("summary", menu).contains(target)) menu.open = false;
});

document.addEventListener("keydown", ({ key }) => {
  if (key === "Escape") for (const menu of $$(".menu[open]")) menu.open = false;
});

for (const form of $$("form[data-preferences]")) {
  writeForm(form, preferences);
  form.addEventListener("change", ({ target }) => setPreference(target.name, readForm(form)[target.name]));
  document.addEventListener("preferences", () => writeForm(form, preferences));
}

// A page restored by the Back button would show old games over closed sockets.
addEventListener("pageshow", (event) => event.persisted && location.reload());

// Browsers offer this only over HTTPS or on the machine itself, and a private window may refuse. Pages work without it.
addEventListener("load", () => navigator.serviceWorker?.register("/service-worker.js").catch(console.warn));
