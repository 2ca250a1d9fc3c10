// Run in a page: lists text that is cut, covered, tiny, or broken in the middle of a word.
(() => {
  const SMALLEST_PX = 9;
  /** No word of ours is longer. A name may be, and then has to break somewhere. */
  const LONGEST_WORD = 20;
  const SLACK_PX = 1;
  /** These lie over the board on purpose, and may hide it, but nothing else. */
  const OVER_THE_BOARD = ".sheet, .banners, .hop-mark, .car";
  /** A notice in play wants an answer, as a dialog does. It may hide the lawn, but never a sheet. */
  const NOTICE = ".table > .banners";
  /** These pass by, or cover everything until they go. */
  const PASSING = ".flight, .confetti, .flourish, .offline";

  const scope = [...document.querySelectorAll("dialog[open]")].pop() ?? document.body;
  const style = (element) => getComputedStyle(element);
  const lineage = (element) =>
    element === scope ? [element] : [element, ...lineage(element.parentElement)];
  const shown = (element) =>
    element.checkVisibility({ visibilityProperty: true, opacityProperty: true }) &&
    // The print dialog's little board is a picture of paper, and nobody is meant to read it.
    !element.closest(".unseen, option, textarea, .print-preview");
  const label = (element) => {
    const named = element.closest(".art") ?? element.closest("[class]") ?? element;
    return `.${[...named.classList].join(".")}`;
  };
  const clear = (colour) => /^rgba\(.*, 0\)$/.test(colour);
  const hasBox = (element) => !clear(style(element).backgroundColor);
  const paints = (element) =>
    element instanceof SVGGeometryElement ||
    hasBox(element) ||
    style(element).backgroundImage !== "none";

  /** One box for each line, without the room that a font keeps above and below its letters. */
  function linesOf(node, from = 0, to = node.length) {
    const range = new Range();
    range.setStart(node, from);
    range.setEnd(node, to);
    return [...range.getClientRects()]
      .filter(({ width }) => width > SLACK_PX)
      .map(({ x, y, width, height }) => new DOMRect(x, y + height * 0.2, width, height * 0.6));
  }

  const beside = (inner, outer) =>
    inner.left < outer.left - SLACK_PX || inner.right > outer.right + SLACK_PX;
  const above = (inner, outer) => inner.top < outer.top - SLACK_PX;
  const below = (inner, outer) => inner.bottom > outer.bottom + SLACK_PX;
  const outside = (inner, outer) => [beside, above, below].some((way) => way(inner, outer));
  const scrolls = (element) => /auto|scroll/.test(style(element).overflowY);

  /** What can be scrolled into sight is not cut. */
  function cutBy(element, line) {
    for (const holder of lineage(element)) {
      const box = holder.getBoundingClientRect();
      if (scrolls(holder)) {
        const start = { top: box.top - holder.scrollTop };
        if (beside(line, box) || above(line, start)) return label(holder);
        line = box;
      } else if (style(holder).overflowX !== "visible" && outside(line, box)) return label(holder);
      if (style(holder).position === "fixed") break;
    }
    return outside(line, new DOMRect(0, 0, innerWidth, innerHeight)) && "the screen's edge";
  }

  function spillsFrom(element, line) {
    const holder = lineage(element).find((each) => hasBox(each) || scrolls(each));
    if (!holder || scrolls(holder)) return false;
    return outside(line, holder.getBoundingClientRect()) && label(holder);
  }

  const excused = (element, cover) =>
    cover.closest(PASSING) ||
    // It can be closed, and the title is the least that it could hide.
    (cover.closest(".unsaved") && element.closest("h1")) ||
    (cover.closest(NOTICE) && element.closest(".lawn") && !element.closest(".sheet")) ||
    // A ride stands for two seconds on a paled lawn, and on a phone leans over the spaces.
    (cover.closest(".ride-stand") && !element.closest(".ride-stand")) ||
    (element.closest(".board") && cover.closest(OVER_THE_BOARD));

  const related = (one, other) => one.contains(other) || other.contains(one);

  function coveredBy(element, { left, top, width, height }) {
    const steps = Math.ceil(width / 10);
    for (let step = 0; step < steps; step++) {
      for (const y of [top + 1, top + height - 1]) {
        const pile = document.elementsFromPoint(left + (width * (step + 0.5)) / steps, y);
        const over = pile.slice(0, Math.max(0, pile.indexOf(element)));
        const cover = over.find(
          (each) =>
            !related(element, each) && paints(each) && shown(each) && !excused(element, each),
        );
        if (cover) return label(cover);
      }
    }
    return false;
  }

  /** A break at a soft hyphen is meant, so that parts words here as a space does. */
  function brokenWord(node) {
    for (const { 0: word, index } of node.data.matchAll(/\p{Script=Latin}{2,}/gu)) {
      if (word.length > LONGEST_WORD || node.parentElement.closest("code, .address")) continue;
      // A range that begins at a soft hyphen takes in that hyphen, on the line before.
      const from = node.data[index - 1] === "\u00ad" ? index + 1 : index;
      const lines = linesOf(node, from, index + word.length);
      if (lines.some((line) => line.top > lines[0].bottom)) return word;
    }
    return false;
  }

  /** A choice or a placeholder is shown where no range can reach. What is typed can be scrolled. */
  function cutInField(field) {
    const select = field.matches("select");
    const pen = document.createElement("canvas").getContext("2d");
    const { fontWeight, fontSize, fontFamily, paddingLeft, paddingRight } = style(field);
    pen.font = `${fontWeight} ${fontSize} ${fontFamily}`;
    const arrow = select ? Number.parseFloat(fontSize) * 0.75 : 0;
    const edges = Number.parseFloat(paddingLeft) + Number.parseFloat(paddingRight) + arrow;
    const text = select ? (field.selectedOptions[0]?.text ?? "") : field.placeholder;
    return pen.measureText(text).width > field.clientWidth - edges && text;
  }

  function textsInSight() {
    const walker = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT);
    const texts = [];
    while (walker.nextNode()) {
      const node = walker.currentNode;
      const element = node.parentElement;
      const lines = node.data.trim() && shown(element) ? linesOf(node) : [];
      if (lines.length) texts.push({ node, element, lines });
    }
    return texts;
  }

  const meet = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > SLACK_PX &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > SLACK_PX;
  const onTop = (element, { x, y, width, height }) =>
    document.elementsFromPoint(x + width / 2, y + height / 2).includes(element);

  function runsInto({ element, lines }, later) {
    // The boxes round slanted lines overlap, though the lines do not.
    if (style(element.parentElement).transform !== "none" && element.closest("h1")) return false;
    const other = later.find(
      (each) =>
        !excused(element, each.element) &&
        !excused(each.element, element) &&
        each.lines.some((theirs) =>
          lines.some(
            (line) => meet(line, theirs) && onTop(element, line) && onTop(each.element, theirs),
          ),
        ),
    );
    return other && label(other.element);
  }

  function findFaults() {
    const faults = [];
    const texts = textsInSight();
    for (const [index, text] of texts.entries()) {
      const { node, element, lines } = text;
      const first = (test) => lines.map((line) => test(element, line)).find(Boolean);
      const size = Number.parseFloat(style(element).fontSize);
      const found = {
        "cut by": first(cutBy),
        "spills from": first(spillsFrom),
        "covered by": first(coveredBy),
        "runs into": runsInto(text, texts.slice(index + 1)),
        "breaks the word": brokenWord(node),
        "tiny at": size < SMALLEST_PX && `${size.toFixed(1)}px`,
      };
      const [how, what] = Object.entries(found).find(([, cause]) => cause) ?? [];
      if (how) faults.push(`${how} ${what}: ${label(element)} "${node.data.slice(0, 40)}"`);
    }
    for (const code of [...scope.querySelectorAll(".qr")].filter(shown)) {
      const { x, y, width, height } = code.getBoundingClientRect();
      const rows = [0, 1, 2, 3].map((n) => new DOMRect(x, y + (height * n) / 4, width, height / 4));
      const cover = rows.map((row) => coveredBy(code, row)).find(Boolean);
      if (cover) faults.push(`covered by ${cover}: the QR code`);
    }
    for (const field of [...scope.querySelectorAll("select, :placeholder-shown")].filter(shown)) {
      const text = cutInField(field);
      if (text) faults.push(`cut by its box: ${field.localName} "${text}"`);
    }
    return faults;
  }

  // What lets taps through still covers what is under it.
  const solid = new CSSStyleSheet();
  solid.replaceSync("* { pointer-events: auto !important }");
  document.adoptedStyleSheets = [solid];
  try {
    return findFaults();
  } finally {
    document.adoptedStyleSheets = [];
  }
})();
