// Requests to the server, repeated until they are answered or until repeating is of no use.
import { Pace } from "../model/pace.js";
import { Refusal } from "../model/refusal.js";
import { language, say } from "../model/words.js";
import { setTrouble } from "./troubles.js";

const PATIENCE_MS = 8000;
const LONGEST_PAUSE_MS = 3000;
/** How often a request is tried that fails in a way that waiting does not mend. */
const TRIES = 3;
const NEVER = new AbortController().signal;

/**
 * Longer after each failure, and uneven, so that a class does not come back all at once.
 * @param {number} failures
 */
export const pauseAfter = (failures, longest = LONGEST_PAUSE_MS) =>
  Math.min(longest, 200 * 2 ** failures) * (0.5 + Math.random() / 2);

/** A name that no other request or tab has. Plain http has no `crypto.randomUUID`. */
export const newName = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

/**
 * @param {number} ms
 * @param {AbortSignal} signal
 */
export const sleep = (ms, signal) => new Pace(signal).until((wake) => setTimeout(wake, ms));

/**
 * One try. Its `status` is 0 if there was no answer from the game.
 * @param {string} method
 * @param {string} url
 * @param {unknown} [body]
 * @param {{key?: string, asBlob?: boolean, patienceMs?: number, cancel?: AbortSignal}} [options]
 * @returns {Promise<{ok: boolean, status: number, body?: any}>}
 */
export async function attempt(method, url, body, options = {}) {
  const { key, asBlob, patienceMs = PATIENCE_MS, cancel } = options;
  const headers = {
    "content-type": body instanceof Blob ? "application/octet-stream" : "application/json",
    "accept-language": language || (globalThis.navigator?.languages.join() ?? "en"),
    ...(url.startsWith("/api/") && { "x-has-cookie": "yes" }),
    ...(key && { "idempotency-key": key }),
  };
  const patience = new AbortController();
  const stop = () => patience.abort();
  const timer = setTimeout(stop, patienceMs);
  cancel?.addEventListener("abort", stop);
  try {
    const sent = body instanceof Blob ? body : JSON.stringify(body);
    const request = { method, headers, body: sent, signal: patience.signal };
    const response = await fetch(url, request);
    const { ok, status } = response;
    if (status === 500) return { ok, status };
    // A proxy that takes no file so large will never take it.
    if (status === 413 && !response.headers.get("content-type")?.includes("json")) {
      return { ok, status, body: { code: "too_big", message: say("moving.proxy-refused") } };
    }
    const answer = await (ok && asBlob ? response.blob() : response.json());
    // Anything else with an error's status comes from a proxy or a filter.
    return ok || answer.code ? { ok, status, body: answer } : { ok, status: 0 };
  } catch {
    return { ok: false, status: 0 };
  } finally {
    clearTimeout(timer);
    cancel?.removeEventListener("abort", stop);
  }
}

/**
 * Whether a failure may pass by itself, will last, or is the server's "no".
 * @param {{status: number, body?: {code: string}}} failed
 */
function kindOf({ status, body }) {
  if (status === 500 || body?.code === "no_cookie") return "lasting";
  return !status || status > 500 || body?.code === "too_many_screens" ? "passing" : "refusal";
}

/**
 * @param {string} method
 * @param {string} url
 * @param {unknown} [body]
 * @param {{patienceMs?: number, signal?: AbortSignal, onRetry?: () => void, asBlob?: boolean, key?: string, minor?: boolean}} [options]
 *   With a `key`, the server makes only once what the request asks it to make.
 *   A `minor` request is not worth stopping play for, so a lasting failure counts as a refusal.
 */
export async function call(method, url, body, { signal = NEVER, onRetry, ...options } = {}) {
  const request = {};
  const forget = () => setTrouble(request, null);
  signal.addEventListener("abort", forget);
  try {
    for (let failures = 0, lasting = 0; ; failures++) {
      const answer = await attempt(method, url, body, options);
      signal.throwIfAborted();
      if (answer.ok) return answer.body;
      // An earlier try got through, and only its answer was lost.
      if (failures && method === "DELETE" && answer.status === 404) return {};
      const [kind, reason] = [kindOf(answer), answer.body?.message];
      if (kind === "refusal") throw new Refusal(answer.body);
      onRetry?.();
      if (kind === "lasting" && ++lasting % TRIES === 0) {
        if (options.minor) throw new Refusal({ code: "failed", message: reason ?? "" });
        await new Pace(signal).until((go) => {
          // Firefox keeps to a page's cookie settings until it is loaded again.
          const retry = () => (answer.status === 500 ? go(0) : location.reload());
          setTrouble(request, { reason, retry });
        });
        forget();
      } else {
        if (kind === "passing" && failures) setTrouble(request, { reason });
        await sleep(pauseAfter(kind === "passing" ? failures : 0), signal);
      }
    }
  } finally {
    signal.removeEventListener("abort", forget);
    forget();
  }
}
