// What the ladder page knows, and how its parts ask for it to be fetched again.
import { api, everyPage } from "../kit/api.js";
import { embedded } from "../kit/dom.js";
import { toast } from "../kit/toasts.js";

export const page = { ...embedded("page-data"), standings: [], members: [] };
export const path = `/ladders/${page.ladder.id}`;
export const system = () => page.systems[page.ladder.system];

export async function load() {
  const members = page.is_member ? everyPage(`/clubs/${page.club.id}/members`) : [];
  [page.ladder, page.standings, page.members] = await Promise.all([api.get(path), everyPage(`${path}/standings`), members]);
}

/** Call after any write, with the revision that it made, if any. */
export function changed(revision) {
  if (revision?.status === "failed") toast(revision.error, "error");
  document.dispatchEvent(new CustomEvent("ladder-changed", { detail: revision }));
}
