// A sum that was missed, in words.
import { money, say } from "./words.js";

/** Many notes are counted by value, to fit a line: "3 × $5 + $2". @param {number[]} notes */
function addition(notes) {
  if (notes.length <= 5) return notes.map(money).join(" + ");
  const terms = [...new Set(notes)].map((value) => {
    const count = notes.filter((note) => note === value).length;
    return count > 1 ? `${count}\u00a0×\u00a0${money(value)}` : money(value);
  });
  return terms.join(" + ");
}

/** @param {import("../../messages.js").MissedSum} sum */
export function sumInWords({ skill, numbers, answer, given }) {
  const written = (/** @type {number} */ value) => {
    if (skill === "compare" && !value) return say("report.the-same");
    return ["hop", "land"].includes(skill) ? `${value}` : money(value);
  };
  const [amount, second] = numbers.map(money);
  const slots = { count: numbers[0], amount, second, notes: addition([...numbers]) };
  return {
    question: say(`report-sum.${skill}`, slots),
    answer: written(answer),
    given: given.map(written).join(", ") || "–",
  };
}
