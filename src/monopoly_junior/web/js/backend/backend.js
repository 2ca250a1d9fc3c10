// The one Backend that this page uses.
import { remoteBackend } from "./remote.js";

/**
 * Only a server has `classes`.
 * @type {import("./interface.js").Backend & {classes?: typeof remoteBackend.classes}}
 */
export const backend = remoteBackend;
