// The client of /api/v1. Paths are relative to it: api.get("/pools").

const TIMEOUT_MS = 15_000;

export class ApiError extends Error {
  constructor({ code, detail, fields }, status) {
    super(detail);
    Object.assign(this, { code, detail, fields, status });
  }

  /** The server gave no verdict, so the same request is worth sending again. */
  get temporary() {
    return this.status === 0 || this.status >= 500;
  }
}

/** "visitor", "guest" or "member". */
export const playerKind = () => document.body.dataset.player;

export const csrfToken = () => document.cookie.match(/(?:^|; )csrftoken=([^;]+)/)?.[1] ?? "";

/** A page's `next` link is absolute, and a proxy may have hidden this site's true origin from the server. */
export const apiUrl = (path) => (path.startsWith("/") ? `/api/v1${path}` : path.replace(/^\w+:\/\/[^/]+/, ""));

async function request(method, path, body) {
  let response;
  let data;
  try {
    response = await fetch(apiUrl(path), {
      method,
      headers: { Accept: "application/json", "Content-Type": "application/json", "X-CSRFToken": csrfToken() },
      body: JSON.stringify(body),
      keepalive: method === "DELETE", // may be sent as the page closes
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    data = response.status === 204 ? null : await response.json();
  } catch {
    throw new ApiError({ code: "unavailable", detail: "The server can’t be reached. Try again in a moment." }, 0);
  }
  if (!response.ok) throw new ApiError(data, response.status);
  return data;
}

let makingGuest = null;

/** Makes a visitor a guest, once, and fires "player" on the document. */
export async function ensurePlayer() {
  if (playerKind() !== "visitor") return;
  makingGuest ??= request("POST", "/guests", {})
    .then(
      () => ({ guest: true }),
      // Another tab has signed this browser in since the page was loaded.
      (error) => (error.code === "not_allowed_now" ? request("GET", "/me") : Promise.reject(error)),
    )
    .then(({ guest }) => {
      document.body.dataset.player = guest ? "guest" : "member";
      document.dispatchEvent(new Event("player"));
    })
    .finally(() => (makingGuest = null));
  await makingGuest;
}

const acting = (method) => async (path, body = {}) => {
  await ensurePlayer();
  return request(method, path, body);
};

/** Each resolves to the JSON or throws an ApiError. All but `get` first make a visitor a guest. */
export const api = {
  get: (path) => request("GET", path),
  post: acting("POST"),
  put: acting("PUT"),
  patch: acting("PATCH"),
  delete: acting("DELETE"),
};

export async function everyPage(path) {
  const { results, next } = await api.get(path);
  return next ? [...results, ...(await everyPage(next))] : results;
}

/** For background refreshes, where the next one will do: resolves to null if this one fails. */
export const quietly = (promise) =>
  promise.catch((error) => {
    if (error instanceof ApiError) return null;
    throw error;
  });
