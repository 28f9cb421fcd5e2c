// A websocket that reconnects by itself.
import { api } from "./api.js";
import { onWake } from "./dom.js";

const FIRST_RETRY_MS = 300;
const LONGEST_RETRY_MS = 8000;
const REPLY_MS = 5000;
const SHUT_OUT = 4401;

/** The server closes the sockets of a player whom it has suspended: show them why. */
const leaveIfSuspended = () => api.get("/me").catch((error) => error.code === "sanctioned" && location.assign("/standing"));

export class Socket {
  #path;
  #handlers;
  #socket = null;
  #failures = 0;
  #timer;
  #listening = new AbortController();

  /**
   * `onFrame(frame)` gets each frame and `onState(connected)` each change. `probe` is a frame that the server
   * answers: it is sent when the tab wakes, to expose a connection that died unnoticed.
   */
  constructor(path, { onFrame, onState = () => {}, probe = null }) {
    this.#path = path;
    this.#handlers = { onFrame, onState };
    const options = { signal: this.#listening.signal };
    onWake(() => (probe && this.ask(probe)) || this.#connect(), options);
    addEventListener("offline", () => this.#retry(), options);
    this.#connect();
  }

  get connected() {
    return this.#socket?.readyState === WebSocket.OPEN;
  }

  /** Sends a frame that the server answers, and reconnects if nothing comes. False if there is no connection. */
  ask(frame) {
    if (!this.connected) return false;
    this.#socket.send(JSON.stringify(frame));
    this.#after(REPLY_MS, () => this.#retry());
    return true;
  }

  close() {
    this.#listening.abort();
    this.#drop();
  }

  #after(delay, action) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(action, delay);
  }

  #drop() {
    clearTimeout(this.#timer);
    if (!this.#socket) return;
    this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
    this.#socket.close();
    this.#socket = null;
  }

  #connect() {
    this.#drop();
    const socket = new WebSocket(`${location.origin.replace("http", "ws")}${this.#path}`);
    this.#socket = socket;
    this.#after(2 * REPLY_MS, () => this.#retry());
    socket.onclose = ({ code }) => (code === SHUT_OUT ? leaveIfSuspended() : this.#retry());
    socket.onopen = () => {
      clearTimeout(this.#timer);
      this.#failures = 0;
      this.#handlers.onState(true);
    };
    socket.onmessage = (event) => {
      clearTimeout(this.#timer);
      this.#handlers.onFrame(JSON.parse(event.data));
    };
  }

  #retry() {
    this.#drop();
    this.#handlers.onState(false);
    // The jitter keeps a restarted server's players from all returning at once.
    const delay = Math.min(FIRST_RETRY_MS * 2 ** this.#failures++, LONGEST_RETRY_MS) * (0.5 + Math.random() / 2);
    this.#after(delay, () => this.#connect());
  }
}
