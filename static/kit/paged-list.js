// A list from the API, a page at a time, in the template kit/paged_list.html.
import { onTap } from "./actions.js";
import { api } from "./api.js";
import { $, el } from "./dom.js";

/** Returns `load(path)`, which replaces the list and resolves to how many rows it shows, or throws an ApiError. */
export function pagedList(box, draw) {
  const [rows, empty, more] = [$("ul", box), $(".empty", box), $(":scope > button", box)];
  let next = null;
  let loads = 0;

  async function show(path, { afresh }) {
    const mine = ++loads;
    const page = await api.get(path);
    if (mine !== loads) return; // overtaken
    rows[afresh ? "replaceChildren" : "append"](...page.results.map((result) => el("li", {}, draw(result))));
    next = page.next;
    empty?.toggleAttribute("hidden", rows.children.length > 0);
    more.hidden = !next;
  }

  onTap(more, () => show(next, { afresh: false }));
  return async (path) => {
    box.setAttribute("aria-busy", "true");
    more.hidden = true;
    await show(path, { afresh: true }).finally(() => box.removeAttribute("aria-busy"));
    return rows.children.length;
  };
}
