// A report as a file for a spreadsheet.

import { OUTCOMES, SKILLS } from "./report-tallies.js";
import { daysAfter, isoDay } from "./report-weeks.js";
import { say } from "./words.js";

/** Without it, Excel reads the file in the system's old encoding, and spoils every accent. */
const BYTE_ORDER_MARK = "\ufeff";
/** What a formula may begin with, in its full-width form too. */
const FORMULA = /^\s*[=+\-@＝＋－＠]/u;

/**
 * Spreadsheets expect semicolons where a comma marks decimals, and in Switzerland.
 * @param {string} locale
 */
const separatorIn = (locale) =>
  (0.5).toLocaleString(locale).includes(",") || /-(CH|LI)\b/i.test(locale) ? ";" : ",";

/** Text that a user wrote. */
function quoted(/** @type {string} */ text) {
  // A spreadsheet that splits at another mark than ours would begin a cell after any of these.
  const parts = text.replace(/\p{Cc}/gu, " ").split(/([,;]"*)/);
  const safe = parts.map((part) => (FORMULA.test(part) ? `'${part}` : part)).join("");
  return `"${safe.replaceAll('"', '""')}"`;
}

/**
 * One row for each child, week and skill that has attempts.
 * @param {import("./report-tallies.js").Pupil[]} pupils
 * @param {Date[]} edges
 * @param {string} locale
 */
export function toCsv(pupils, edges, locale) {
  const heads = ["name", "from", "to", "skill", "attempts", ...OUTCOMES];
  /** @type {(string | number)[][]} */
  const rows = [heads.map((head) => quoted(say(`report-heading.${head}`)))];
  for (const { called, weeks } of pupils) {
    const found = SKILLS.flatMap((skill) => (weeks[skill] ?? []).map((row) => ({ skill, row })));
    for (const { skill, row } of found.sort((a, b) => a.row[0] - b.row[0])) {
      const [week, ...counts] = row;
      const days = [edges[week], daysAfter(edges[week + 1], -1)].map(isoDay);
      const all = counts.reduce((sum, count) => sum + count);
      rows.push([quoted(called), ...days, quoted(say(`report-skill.${skill}`)), all, ...counts]);
    }
  }
  const separator = separatorIn(locale);
  return BYTE_ORDER_MARK + rows.map((row) => `${row.join(separator)}\r\n`).join("");
}

/**
 * Letters, digits and hyphens, which every system allows.
 * @param {string} title
 * @param {import("./report-weeks.js").Span} span
 */
export function csvName(title, { first, last }) {
  const words = title.normalize().match(/[\p{L}\p{N}][\p{L}\p{M}\p{N}]*/gu) ?? [];
  const short = [...words.join("-")].slice(0, 40).join("");
  return `${["monopoly-junior", short, isoDay(first), isoDay(last)].filter(Boolean).join("-")}.csv`;
}
