// Following, blocking and challenging another player. A change fires "ties" on the document.
import { busy, confirmAction } from "../../kit/actions.js";
import { api, playerKind } from "../../kit/api.js";
import { el, fill, icon } from "../../kit/dom.js";
import { profileUrl } from "../play/names.js";

/** `method` is "put" or "delete", `list` "following" or "blocked". Resolves to the player as they now are. */
export async function changeTie(method, list, name) {
  const player = await api[method](`/me/${list}/${encodeURIComponent(name)}`);
  document.dispatchEvent(new CustomEvent("ties", { detail: player }));
  return player;
}

const mayBlock = (name) =>
  confirmAction({
    title: `Block ${name}?`,
    detail: "You will never be paired, and they can’t challenge or follow you. They aren’t told.",
    action: "Block",
  });

/** Fills `box` with the buttons that apply to this player. `compact` is for a row of a list. */
export function drawTies(box, player, { compact = false } = {}) {
  const { name } = player;
  const style = `button ${compact ? "small" : ""}`;

  function button(label, method, list, { look = "", ask = () => true } = {}) {
    async function onclick({ currentTarget }) {
      if (playerKind() !== "member") return location.assign(`/accounts/signup/?next=${profileUrl(name)}`);
      const changed = (await ask(name)) && (await busy(currentTarget, () => changeTie(method, list, name)));
      return changed && drawTies(box, changed, { compact }).querySelector("button")?.focus();
    }
    return el("button", { class: `${style} ${look}`, "aria-label": `${label} ${name}`, onclick }, label);
  }

  if (player.you) return fill(box, el("span", { class: "badge brand" }, "You"));
  if (player.blocked) return fill(box, !compact && el("span", { class: "badge bad" }, "Blocked"), button("Unblock", "delete", "blocked"));
  const challenge = { class: `${style} primary`, href: `/challenge/${encodeURIComponent(name)}`, "aria-label": `Challenge ${name}` };
  return fill(
    box,
    el("a", challenge, icon("bolt"), el("span", { class: compact && "wide-only" }, "Challenge")),
    player.following ? button("Unfollow", "delete", "following") : player.public && button("Follow", "put", "following"),
    !compact && playerKind() === "member" && button("Block", "put", "blocked", { look: "quiet", ask: mayBlock }),
  );
}
