// Choosing a span of time, and writing its dates.
import { between, isoDay, RECENT_WEEKS, recent } from "../../model/report-weeks.js";
import { language, say } from "../../model/words.js";
import { h } from "../../ui/dom.js";
import { selectField } from "../../ui/fields.js";

/** @typedef {import("../../model/report-weeks.js").Span} Span */

const USUAL_WEEKS = 12;
/** A little less than the most that a report may span. */
const EARLIEST_WEEKS = 520;

/** Our language as this browser's country writes it: en-GB puts the day first, and en-US last. */
export const locale = () =>
  navigator.languages.find((tag) => tag.split("-")[0] === language) ?? language;

/** @param {Span} span */
export const spanInWords = ({ first, last }) =>
  new Intl.DateTimeFormat(locale(), { dateStyle: "long" }).formatRange(first, last);

/**
 * `span()` gives what is chosen, counting back from the moment that it is asked.
 * @param {() => unknown} onChange
 */
export function spanPicker(onChange) {
  let chosen = `${USUAL_WEEKS}`;
  const usual = recent(USUAL_WEEKS, new Date());
  const days = { from: isoDay(usual.first), to: isoDay(usual.last) };
  const min = isoDay(recent(EARLIEST_WEEKS, new Date()).first);
  const max = `${new Date().getFullYear() + 1}-12-31`;

  /** @param {"from" | "to"} end */
  function dayField(end) {
    const onchange = (/** @type {{target: HTMLInputElement}} */ { target }) => {
      // A year that is being typed passes through 0002 and 0020.
      if (!target.validity.valid) return;
      days[end] = target.value;
      onChange();
    };
    const onblur = (/** @type {{target: HTMLInputElement}} */ { target }) => {
      target.value = days[end];
    };
    const props = { type: "date", required: true, value: days[end], min, max, onchange, onblur };
    return h("label.field", {}, h("span", {}, say(`report-heading.${end}`)), h("input", props));
  }

  const own = h(".own-span", { hidden: true }, dayField("from"), dayField("to"));
  const options = [
    ["today", say("report.today")],
    ...RECENT_WEEKS.map((count) => [`${count}`, say("report.last-weeks", { count })]),
    ["own", say("report.own-dates")],
  ];
  const choice = selectField(say("report.span"), options, chosen, (value) => {
    chosen = value;
    own.hidden = value !== "own";
    onChange();
  });
  function span() {
    const now = new Date();
    if (chosen === "today") return between(isoDay(now), isoDay(now));
    return chosen === "own" ? between(days.from, days.to) : recent(Number(chosen), now);
  }
  return { element: h(".span-picker", {}, choice, own), span };
}
