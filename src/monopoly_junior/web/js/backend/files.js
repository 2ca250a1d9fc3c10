// What both backends do with files: those that came with the page, and those that people choose.
import { Refusal } from "../model/refusal.js";
import { say } from "../model/words.js";
import { call } from "./http.js";

/** Names the files that this page was served with. */
export const build = () => document.body.dataset.build ?? "";

/** @param {string} name */
async function staticFile(name, asBlob = false) {
  try {
    return await call("GET", `static/${build()}/${name}`, undefined, { asBlob });
  } catch (error) {
    // The server was upgraded under this page.
    location.reload();
    throw error;
  }
}

// As plain text, some browsers would add ".txt" to the name.
/** @type {(content: BlobPart, name: string) => File} */
export const named = (content, name) =>
  new File([content], name, { type: "application/octet-stream" });

/** @type {(content: BlobPart, id: string) => File} */
export const recordFile = (content, id) => named(content, `monopoly-junior-${id}.json`);

/** @param {BlobPart} content */
export const backupFile = (content) =>
  named(content, `monopoly-junior-backup-${new Date().toLocaleDateString("sv")}.json`);

/** Under the park's name, less what a file's name cannot hold. @param {Blob | string} content */
export async function parkFile(content) {
  const { name } = JSON.parse(await new Response(content).text());
  const safe = name.replace(/[\p{Cc}\s/\\:*?"<>|]+/gu, " ").replace(/^[. ]+|[. ]+$/g, "");
  return named(content, `${safe || "park"}.park.json`);
}

/** @param {import("../../messages.js").Saved} saved */
export function savedPark({ park, missing }) {
  if (park) return park;
  const refusal = new Refusal({ code: "missing_pictures", message: say("park.lacks-picture") });
  throw Object.assign(refusal, { missing });
}

/**
 * The bytes go as they are, since only the engine knows every way of saving.
 * @param {File} file
 * @param {number} mostBytes One byte past it is enough for the engine to give the reason.
 * @returns {Promise<string>}
 */
export const inBase64 = (file, mostBytes) =>
  new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(",")[1] ?? "");
    reader.onerror = () => reject(reader.error);
    reader.readAsDataURL(file.slice(0, mostBytes + 1));
  });

/** @type {(part: string) => Promise<unknown>} */
const styles = (part) =>
  new Promise((resolve, reject) => {
    const link = document.createElement("link");
    const onerror = () => {
      link.remove();
      reject(new Error(link.href));
    };
    const href = `static/${build()}/${part}.css`;
    document.head.append(
      Object.assign(link, { rel: "stylesheet", href, onload: resolve, onerror }),
    );
  });

/** @type {Pick<import("./interface.js").Backend, "box" | "art" | "languages" | "words" | "styles" | "starterPark">} */
export const staticFiles = {
  box: () => staticFile("box.json"),
  art: (bundle) => staticFile(`${bundle}.json`),
  languages: () => staticFile("languages.json"),
  words: (language) => staticFile(`words/${language}.json`),
  styles,
  starterPark: async (language, ruleset) =>
    named(await staticFile(`${ruleset}s/${language}.toml`, true), `my-${ruleset}.toml`),
};
