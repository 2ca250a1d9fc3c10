const PATIENCE_MS = 8000;
const LONGEST_PAUSE_MS = 3000;

/** The server's "no", with its reason in this device's language. */
export class Refusal extends Error {
  /** @param {{code: string, message: string}} body */
  constructor({ code, message }) {
    super(message);
    this.code = code;
  }
}

/** Fires `change` when the server goes out of reach or comes back. */
export const reach = Object.assign(new EventTarget(), { lost: false });

/** @param {boolean} lost */
export function setLost(lost) {
  if (lost === reach.lost) return;
  reach.lost = lost;
  reach.dispatchEvent(new Event("change"));
}

/** Longer after each failure, and uneven, so that a class does not come back all at once. */
export const pauseAfter = (/** @type {number} */ failures) =>
  Math.min(LONGEST_PAUSE_MS, 200 * 2 ** failures) * (0.5 + Math.random() / 2);

/**
 * @param {string} url
 * @param {RequestInit} request
 * @returns {Promise<{ok: boolean, body: any} | null>} null if there was no answer from the game.
 */
async function attempt(url, request) {
  const patience = new AbortController();
  const timer = setTimeout(() => patience.abort(), PATIENCE_MS);
  try {
    const response = await fetch(url, { ...request, signal: patience.signal });
    return response.status >= 500 ? null : { ok: response.ok, body: await response.json() };
  } catch {
    return null;
  } finally {
    clearTimeout(timer);
  }
}

/**
 * Keeps trying until the server answers. Sending twice is safe: an action carries its version.
 * @param {string} method
 * @param {string} url
 * @param {unknown} [body]
 * @param {{signal?: AbortSignal, onRetry?: () => void}} [options]
 */
export async function call(method, url, body, { signal, onRetry } = {}) {
  const headers = {
    "content-type": "application/json",
    "accept-language": document.documentElement.lang,
  };
  for (let failures = 0; ; failures++) {
    const answer = await attempt(url, { method, headers, body: JSON.stringify(body) });
    signal?.throwIfAborted();
    if (answer || failures) setLost(!answer);
    if (answer?.ok) return answer.body;
    if (answer) throw new Refusal(answer.body);
    onRetry?.();
    await new Promise((resolve) => setTimeout(resolve, pauseAfter(failures)));
    signal?.throwIfAborted();
  }
}

/** @param {string} name */
export async function fetchStatic(name) {
  try {
    return await call("GET", `/static/${document.body.dataset.build}/${name}`);
  } catch (error) {
    // The server was upgraded under this page.
    location.reload();
    throw error;
  }
}
