// The drawing pad: fat crayons, three widths, and undo. Nothing on it needs reading.
import { Sketch } from "../../../model/pictures/sketch.js";
import { say } from "../../../model/words.js";
import { hush, speak } from "../../../sound/speech.js";
import { art } from "../../../ui/art.js";
import { button, enable } from "../../../ui/controls.js";
import { fill, h } from "../../../ui/dom.js";
import { historyStep } from "../history.js";
import { openEasel, tool } from "./easel.js";
import { Paper } from "./paper.js";

const WIDTHS = { thin: 22, fat: 55, huge: 150 };

/** The next drawing starts with the same width, but never with a white crayon on white paper. */
const inHand = { crayon: "", width: WIDTHS.fat };

/** @param {string} line */
function tell(line) {
  hush();
  speak(line);
}

/**
 * Buttons of which one is pressed.
 * @template {"crayon" | "width"} K
 * @param {K} key
 * @param {{value: (typeof inHand)[K], label: string, picture: Element}[]} options
 * @param {() => unknown} onChoose
 */
function choices(key, options, onChoose) {
  const mark = () => {
    for (const [n, each] of buttons.entries()) {
      each.setAttribute("aria-pressed", `${options[n].value === inHand[key]}`);
    }
  };
  const buttons = options.map(({ value, label, picture }) => {
    const choose = () => {
      onChoose();
      inHand[key] = value;
      mark();
      tell(label);
    };
    return button(picture, label, choose, { kind: `round.${key}` });
  });
  mark();
  return buttons;
}

/** @param {string} crayon */
function crayonOption(crayon) {
  const picture = art("crayon");
  picture.style.setProperty("--tint", `var(--${crayon})`);
  return { value: crayon, label: say(`crayon.${crayon}`), picture };
}

/** @param {[string, number]} entry */
const widthOption = ([name, width]) => ({
  value: width,
  label: say(`crayon-width.${name}`),
  picture: h(`span.blob.${name}`),
});

/**
 * Gives the strokes when the tick is tapped, or null if the pad is closed.
 * @param {Stroke[]} strokes To draw on from.
 * @param {import("../../../../messages.js").ParkKit} kit
 * @param {(strokes: Stroke[]) => unknown} onChange
 */
export async function openPad(strokes, { crayons, most }, onChange) {
  const sketch = new Sketch(strokes, most);
  let finished = false;
  inHand.crayon = crayons[0];

  const paper = new Paper(
    () => (sketch.isFull ? null : inHand),
    (stroke) => {
      sketch.add(stroke);
      changed();
    },
  );
  const finishStroke = () => paper.finishStroke();
  /** @param {"undo" | "redo" | "clear"} step */
  const take = (step) => {
    finishStroke();
    sketch[step]();
    changed();
  };
  const undo = tool("undo", say("editor.undo"), () => take("undo"));
  const redo = tool("redo", say("editor.redo"), () => take("redo"));
  const clear = tool("bin", say("pad.clear"), () => take("clear"));
  const notice = h("p.page-full", { role: "status" });
  const box = h(
    ".crayons",
    { role: "group", "aria-label": say("pad.crayons") },
    choices("crayon", crayons.map(crayonOption), finishStroke),
  );
  const widths = choices("width", Object.entries(WIDTHS).map(widthOption), finishStroke);

  const easel = openEasel(say("pad.title"), {
    square: [paper.element, notice],
    box,
    tools: [...widths, undo, redo, clear],
    finish: () => {
      finishStroke();
      finished = true;
      easel.close();
    },
  });

  function show() {
    paper.show(sketch.strokes);
    enable(undo, sketch.canUndo);
    enable(redo, sketch.canRedo);
    for (const control of [clear, easel.done]) enable(control, sketch.strokes.length > 0);
    if (sketch.isFull && !notice.textContent) tell(say("pad.full"));
    fill(notice, sketch.isFull ? [art("star"), say("pad.full")] : []);
  }

  function changed() {
    show();
    onChange(sketch.strokes);
  }

  const tint = () => easel.body.style.setProperty("--tint", `var(--${inHand.crayon})`);
  box.addEventListener("click", tint);
  easel.element.addEventListener("keydown", (event) => {
    const step = historyStep(event);
    if (!step) return;
    event.preventDefault();
    take(step);
  });
  paper.ignoreRestingHands(easel.element);
  tint();
  show();
  await easel.closed;
  finishStroke();
  return finished ? sketch.strokes : null;
}
