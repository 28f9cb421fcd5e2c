// Where the player is signed in, and signing those devices out.
import { busy, onTap, smallButton } from "../kit/actions.js";
import { api, everyPage } from "../kit/api.js";
import { $, el, fill } from "../kit/dom.js";
import { dateName, dayOf } from "../kit/format.js";
import { toast } from "../kit/toasts.js";

// In the order in which to try them: most browsers also claim to be those that follow.
const BROWSERS = { Edg: "Edge", OPR: "Opera", Firefox: "Firefox", Chrome: "Chrome", Safari: "Safari" };
const SYSTEMS = { iPhone: "iPhone", iPad: "iPad", Android: "Android", Windows: "Windows", Mac: "Mac", Linux: "Linux" };
const signOutOthers = $("#sign-out-others");

function deviceName(agent) {
  const named = (names) => Object.entries(names).find(([sign]) => agent.includes(sign))?.[1];
  const [browser, system] = [named(BROWSERS), named(SYSTEMS)];
  return browser && system ? `${browser} on ${system}` : agent || "An app";
}

function item(token) {
  const name = deviceName(token.device);
  const signedIn = token.signed_in_at ? `Signed in ${dayOf(token.signed_in_at)} · ` : "";
  const button = smallButton("Sign out", () => revoke(`/me/tokens/${token.id}`), "", { "aria-label": `Sign out ${name}` });
  return el(
    "li",
    { class: "list-item" },
    el(
      "div",
      { class: "grow" },
      el("div", { class: "truncate" }, name),
      el("div", { class: "muted small" }, `${signedIn}Used ${dateName(token.used_on)}`),
    ),
    token.current ? el("span", { class: "badge good" }, "This device") : button,
  );
}

async function draw() {
  const tokens = await everyPage("/me/tokens");
  fill($("#devices"), ...tokens.sort((a, b) => b.current - a.current).map(item));
  signOutOthers.hidden = tokens.length < 2;
}

async function revoke(path) {
  await api.delete(path);
  toast("Signed out");
  await draw();
}

onTap(signOutOthers, () => revoke("/me/tokens"));
busy($("#devices"), draw);
