// A list from the API, a page at a time, in the template matches/profiles/list.html.
import { busy } from "../../kit/actions.js";
import { api, ApiError } from "../../kit/api.js";
import { $, el } from "../../kit/dom.js";
import { toast } from "../../kit/toasts.js";

/** Returns `load(path)`, which replaces the list and resolves to how many rows it shows. `quiet` hides a failure. */
export function pagedList(box, draw) {
  const [rows, empty, more] = [$("ul", box), $(".empty", box), $(":scope > button", box)];
  let next = null;
  let loads = 0;

  async function show(path, { afresh }) {
    const mine = ++loads;
    const page = await api.get(path);
    if (mine !== loads) return; // overtaken
    rows[afresh ? "replaceChildren" : "append"](...page.results.map((result) => el("li", {}, draw(result))));
    next = page.next && path.split("?")[0] + new URL(page.next).search;
    empty.hidden = rows.children.length > 0;
    more.hidden = !next;
  }

  more.addEventListener("click", () => busy(more, () => show(next, { afresh: false })));

  return async (path, { quiet = false } = {}) => {
    box.setAttribute("aria-busy", "true");
    more.hidden = true;
    try {
      await show(path, { afresh: true });
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      if (!quiet) toast(error.detail, "error");
    }
    box.removeAttribute("aria-busy");
    return rows.children.length;
  };
}
