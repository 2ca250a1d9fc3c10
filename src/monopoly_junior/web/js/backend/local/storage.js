// The browser's own storage, as texts by key. The page and the worker both use it.

/** The folder that the site is served from. Each copy of the site keeps its own games. */
export const HOME = new URL("../../../../../", import.meta.url);

const TEXTS = "texts";
/** Keys that begin so are large, and are only ever read by name. */
export const PICTURE = "picture/";
const LAST = "\uffff";

/**
 * @typedef {object} Texts
 * @property {(key: string) => Promise<string | undefined>} get
 * @property {() => Promise<Map<string, string>>} all But for pictures.
 * @property {(start: string) => Promise<Map<string, string>>} under Those whose keys begin so.
 * @property {(key: string, text: string | null) => void} put With null, it is deleted.
 */

/** @type {Promise<IDBDatabase> | null} */
let connection = null;

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
const result = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

async function connect() {
  const request = indexedDB.open(`monopoly-junior ${HOME.pathname}`, 1);
  request.onupgradeneeded = () => request.result.createObjectStore(TEXTS);
  const database = await result(request);
  database.onversionchange = () => database.close();
  return database;
}

/**
 * All or nothing, on the disk once it has settled, and never at the same time as another tab's.
 * @template T
 * @param {(texts: Texts) => Promise<T>} work It may wait for `texts`, and for nothing else.
 */
export async function inTransaction(work) {
  const transaction = await begin().catch(begin);
  const store = transaction.objectStore(TEXTS);
  const ended = new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });
  /** @param {IDBKeyRange[]} ranges */
  async function within(...ranges) {
    const [keys, values] = await Promise.all([
      Promise.all(ranges.map((range) => result(store.getAllKeys(range)))),
      Promise.all(ranges.map((range) => result(store.getAll(range)))),
    ]);
    const texts = values.flat();
    return new Map(keys.flat().map((key, index) => [String(key), texts[index]]));
  }
  /** @type {Texts} */
  const texts = {
    get: (key) => result(store.get(key)),
    all: () => within(IDBKeyRange.upperBound(PICTURE), IDBKeyRange.lowerBound(PICTURE + LAST)),
    under: (start) => within(IDBKeyRange.bound(start, start + LAST)),
    put: (key, text) => void (text === null ? store.delete(key) : store.put(text, key)),
  };
  const worked = work(texts).catch((error) => {
    if (!transaction.error) transaction.abort();
    throw error;
  });
  return (await Promise.all([worked, ended]))[0];
}

/** Safari drops the connection of a page that was left in the background, so a second try is new. */
async function begin() {
  try {
    connection ??= connect();
    return (await connection).transaction(TEXTS, "readwrite", { durability: "strict" });
  } catch (error) {
    connection = null;
    throw error;
  }
}

/** @type {(error: unknown) => "full" | "blocked"} */
export const causeOf = (error) =>
  error instanceof DOMException && error.name === "QuotaExceededError" ? "full" : "blocked";
