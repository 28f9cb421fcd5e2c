// A list that is drawn again and again.
import { $ } from "./dom.js";

/**
 * Fills a section's list, and shows its [data-empty] part in place of its [data-loading] one if there is nothing.
 * An item that has not changed stays in the document, so that a refresh takes neither the focus nor a tap from it.
 */
export function drawList(section, items) {
  const list = $("ul", section);
  const old = [...list.children];
  const wanted = items.map((item) => old.find((each) => each.dataset.id === item.dataset.id && each.isEqualNode(item)) ?? item);
  old.filter((each) => !wanted.includes(each)).forEach((each) => each.remove());
  wanted.forEach((item, place) => list.children[place] === item || list.insertBefore(item, list.children[place] ?? null));
  $("[data-loading]", section)?.remove();
  $("[data-empty]", section)?.toggleAttribute("hidden", items.length > 0);
}
