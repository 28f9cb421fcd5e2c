// This device's look, sound and keyboard. A change fires "preferences" on the document.
import { recall, remember } from "./storage.js";

export const preferences = {
  theme: "system",
  highContrast: document.documentElement.dataset.contrast === "high",
  sound: true,
  layout: "qwerty",
  ...recall("preferences"),
};

export function setPreference(name, value) {
  preferences[name] = value;
  remember("preferences", { ...recall("preferences"), [name]: value });
  document.dispatchEvent(new CustomEvent("preferences", { detail: preferences }));
}

export const isDark = () =>
  preferences.theme === "system" ? matchMedia("(prefers-color-scheme: dark)").matches : preferences.theme === "dark";
