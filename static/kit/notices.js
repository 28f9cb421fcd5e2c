// The player's own socket, shared by everything on the page and opened once there is a player.
import { playerKind } from "./api.js";
import { Socket } from "./socket.js";

const listeners = [];
let socket = null;

const tell = (frame) => listeners.forEach((listener) => listener(frame));
// The server may have missed frames too, while it was cut off from the others.
const hear = (frame) => tell(frame.type === "resync" ? { type: "connected" } : frame);

function open() {
  if (socket || !listeners.length || playerKind() === "visitor") return;
  socket = new Socket("/ws/v1/me", { onFrame: hear, onState: (up) => up && tell({ type: "connected" }) });
}

/** `listener(frame)` also gets {type: "connected"}: nothing is replayed, so that is when to fetch lists again. */
export function onNotice(listener) {
  listeners.push(listener);
  open();
}

document.addEventListener("player", open);
