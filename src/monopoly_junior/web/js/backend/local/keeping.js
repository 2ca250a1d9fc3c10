// What the first screen needs from storage, read with no engine, and how safe that storage is.
import { causeOf, inTransaction, PICTURE } from "./storage.js";

const PREFERENCES = "preferences";

/** Those that storage would not take. @type {object | null} */
let unsaved = null;

export async function loadPreferences() {
  const text = await inTransaction((texts) => texts.get(PREFERENCES)).catch(() => undefined);
  return unsaved ?? parsed(text) ?? {};
}

/** @param {object} preferences */
export async function savePreferences(preferences) {
  const text = JSON.stringify(preferences);
  unsaved = await inTransaction(async (texts) => texts.put(PREFERENCES, text)).then(
    () => null,
    () => preferences,
  );
}

/** @param {string | undefined} text */
function parsed(text) {
  try {
    return JSON.parse(text ?? "");
  } catch {
    return null;
  }
}

/** `offline/store.py` writes them. @param {"game" | "household" | "park"} kind */
async function stored(kind) {
  const texts = await inTransaction((texts) => texts.under(`${kind}/`)).catch(() => new Map());
  return [...texts].flatMap(([key, text]) => {
    const content = parsed(text);
    return content ? { id: key.split("/").at(-1), ...content } : [];
  });
}

/**
 * In the engine's order.
 * @returns {Promise<Omit<import("../interface.js").ShelfPark, "board" | "problems">[]>}
 */
export async function storedParks() {
  return (await stored("park"))
    .filter((park) => park.edition?.spaces)
    .map(({ id, revision, updated, edition }) => ({ id, revision, updated, edition }))
    .sort((a, b) => b.updated - a.updated);
}

/**
 * With null, only the engine can have it: in memory, because storage would not take it.
 * @param {string} id
 * @returns {Promise<import("../interface.js").Picture | null>}
 */
export const storedPicture = (id) =>
  inTransaction(async (texts) => {
    for (const kind of ["park", "game"]) {
      for (const text of (await texts.under(`held/${kind}/`)).values()) {
        const [digest] = (text.includes(id) && parsed(text)?.pictures?.[id]) || [];
        if (digest) return parsed(await texts.get(PICTURE + digest));
      }
    }
    return null;
  }).catch(() => null);

/** As the engine would list them. @returns {Promise<import("../interface.js").Profile[]>} */
export async function storedProfiles() {
  return (await stored("household"))
    .flatMap((household) => household.profiles ?? [])
    .map(({ id, driver, name, level, automatic, stickers, met }) => ({
      id,
      driver,
      name,
      level: automatic ? "auto" : level,
      level_now: level,
      stickers: Object.keys(stickers ?? {}),
      met,
    }));
}

/** As the engine would list them. @returns {Promise<Listed[]>} */
export async function storedGames() {
  return (await stored("game"))
    .filter((game) => game.record?.players)
    .map(({ id, over, updated, ruleset = "park", record }) => ({
      id,
      over,
      updated,
      host: true,
      ruleset,
      players: record.players,
    }))
    .sort((a, b) => b.updated - a.updated);
}

/** @returns {Promise<"full" | "blocked" | "private" | undefined>} */
export async function doubtAboutStorage() {
  const cause = await inTransaction((texts) => texts.get(PREFERENCES)).then(
    () => undefined,
    causeOf,
  );
  if (cause) return cause;
  // Safari and Firefox refuse this in a private window. Chrome gives no sign at all.
  return navigator.storage?.getDirectory?.().then(
    () => undefined,
    () => "private",
  );
}
