// What the first screen needs from storage, read with no engine, and how safe that storage is.
import { causeOf, inTransaction } from "./storage.js";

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

/** `offline/stored.py` writes them. @param {"game" | "household"} kind */
async function stored(kind) {
  const texts = await inTransaction((texts) => texts.all()).catch(() => new Map());
  return [...texts].flatMap(([key, text]) => (key.startsWith(`${kind}/`) && parsed(text)) || []);
}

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
    .map(({ id, over, updated, record }) => ({
      id,
      over,
      updated,
      host: true,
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
