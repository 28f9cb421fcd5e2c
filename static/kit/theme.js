// A classic script that blocks rendering, so a chosen theme is in place before the first paint.
// preferences.js stores the choices and fires the event.
{
  const apply = (chosen) => {
    const high = chosen.highContrast ?? matchMedia("(prefers-contrast: more)").matches;
    Object.assign(document.documentElement.dataset, {
      theme: chosen.theme ?? "system",
      contrast: high ? "high" : "normal",
    });
    // The browser's own bars follow the chosen theme too.
    for (const meta of document.querySelectorAll("meta[data-scheme]")) {
      const { scheme } = meta.dataset;
      const forced = scheme === chosen.theme ? "all" : "not all";
      meta.media = ["light", "dark"].includes(chosen.theme) ? forced : `(prefers-color-scheme: ${scheme})`;
    }
  };
  document.addEventListener("preferences", (event) => apply(event.detail));
  try {
    apply(JSON.parse(localStorage.getItem("preferences")) ?? {});
  } catch {
    apply({});
  }
}
