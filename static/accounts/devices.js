// Where the player is signed in, and signing those devices out.
import { busy } from "../kit/actions.js";
import { api } from "../kit/api.js";
import { $, el, fill } from "../kit/dom.js";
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

const day = (when) => new Date(when).toLocaleDateString(undefined, { dateStyle: "medium" });

function item(token) {
  const name = deviceName(token.device);
  const signedIn = token.signed_in_at ? `Signed in ${day(token.signed_in_at)} · ` : "";
  const button = el("button", { class: "button small", "aria-label": `Sign out ${name}` }, "Sign out");
  button.addEventListener("click", () => revoke(button, `/me/tokens/${token.id}`));
  return el(
    "li",
    { class: "list-item" },
    el(
      "div",
      { class: "grow" },
      el("div", { class: "truncate" }, name),
      el("div", { class: "muted small" }, `${signedIn}Used ${day(`${token.used_on}T12:00`)}`),
    ),
    token.current ? el("span", { class: "badge good" }, "This device") : button,
  );
}

async function draw() {
  const tokens = [];
  for (let page = { next: "/me/tokens" }; page.next; tokens.push(...page.results)) page = await api.get(page.next);
  fill($("#devices"), ...tokens.sort((a, b) => b.current - a.current).map(item));
  signOutOthers.hidden = tokens.length < 2;
}

function revoke(button, path) {
  return busy(button, async () => {
    await api.delete(path);
    toast("Signed out");
    await draw();
  });
}

signOutOthers.addEventListener("click", () => revoke(signOutOthers, "/me/tokens"));
busy($("#devices"), draw);
