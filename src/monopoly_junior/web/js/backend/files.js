// What both backends do with files: those that came with the page, and those that people choose.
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

/** @returns {Promise<unknown>} */
const laterStyles = () =>
  new Promise((resolve, reject) => {
    const link = document.createElement("link");
    const onerror = () => {
      link.remove();
      reject(new Error(link.href));
    };
    const href = `static/${build()}/later.css`;
    document.head.append(
      Object.assign(link, { rel: "stylesheet", href, onload: resolve, onerror }),
    );
  });

/** @type {Pick<import("./interface.js").Backend, "box" | "art" | "languages" | "words" | "laterStyles" | "starterPark">} */
export const staticFiles = {
  box: () => staticFile("box.json"),
  art: (bundle) => staticFile(`${bundle}.json`),
  languages: () => staticFile("languages.json"),
  words: (language) => staticFile(`words/${language}.json`),
  laterStyles,
  starterPark: async (language) =>
    named(await staticFile(`parks/${language}.toml`, true), "my-park.toml"),
};
