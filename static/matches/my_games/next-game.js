// In a slow match that needs nothing more for now, finds the next one that does.
import { api, quietly } from "../../kit/api.js";
import { onNotice } from "../../kit/notices.js";
import { isLive, matchUrl } from "../play/names.js";

let url = null;

/** Where the most urgent other match on the player's turn is, or null. */
export const nextGameUrl = () => url;

/** Returns what to call after each change of the match. `onFound` follows each look. */
export function lookForNextGame(connection, onFound) {
  async function look() {
    const { id, you, turn } = connection.match;
    if (you === null || turn === you) return;
    const page = await quietly(api.get("/my-games"));
    const next = page?.results.find((match) => match.your_turn && match.id !== id);
    url = next ? matchUrl(next.id) : null;
    onFound();
  }
  if (isLive(connection.match.clock)) return () => {};
  onNotice(look);
  return look;
}
