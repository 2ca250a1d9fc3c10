// Run in a page: lists what is too small to tap, out of sight, or on top of something else.
(() => {
  const faults = [];
  const scope = [...document.querySelectorAll("dialog[open]")].pop() ?? document.body;
  const shown = (element) => element.checkVisibility({ visibilityProperty: true });
  const name = (element) => `${element.className} "${element.textContent.slice(0, 30)}"`;
  const page = document.documentElement;
  if (page.scrollWidth > innerWidth || page.scrollHeight > innerHeight) faults.push("page scrolls");

  for (const control of scope.querySelectorAll("button, a, input[type=text], select")) {
    if (!shown(control)) continue;
    const least = control.matches(
      "[data-main]:not(.own-face, .offers.many *, .guessing *, .teacher *, .live-end *, .class-door)",
    )
      ? 76
      : 44;
    if (Math.min(control.offsetWidth, control.offsetHeight) < least) {
      faults.push(`small: ${name(control)} ${control.offsetWidth}x${control.offsetHeight}`);
    }
    // A grown-up will scroll to these.
    if (control.closest(".dialog-body, .scroller, .no-voice, .doorstep .round")) continue;
    const { left, top, right, bottom } = control.getBoundingClientRect();
    if (left < -1 || top < -1 || right > innerWidth + 1 || bottom > innerHeight + 1) {
      faults.push(`off the screen: ${name(control)}`);
    }
  }
  for (const box of scope.querySelectorAll(".dialog-body, .scroller, .home-parts, .button")) {
    if (shown(box) && box.scrollWidth > box.clientWidth + 1) faults.push(`too wide: ${name(box)}`);
  }
  for (const card of scope.querySelectorAll(".sum, .stall, .answer")) {
    const spills = (part) => {
      const [inner, outer] = [part, card].map((element) => element.getBoundingClientRect());
      return shown(part) && (inner.top < outer.top || inner.bottom > outer.bottom - 2);
    };
    if ([...card.querySelectorAll(".dots, .term")].some(spills))
      faults.push(`spills: ${name(card)}`);
  }
  // A child does not think of scrolling.
  for (const box of scope.querySelectorAll(":is(.wallet, .close-up) > .dialog-body, .mat")) {
    if (box.scrollHeight > box.clientHeight + 1) faults.push(`scrolls: ${name(box.parentElement)}`);
  }
  const parts = ".panel, .caption, .cube, .menu, .rounds, .choice, .decline, .chance-card, .stand";
  const standing = [...scope.querySelectorAll(`${parts}, .sheet .button`)].filter(shown);
  for (const [index, one] of standing.entries()) {
    for (const other of standing.slice(index + 1)) {
      const [a, b] = [one, other].map((element) => element.getBoundingClientRect());
      const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
      const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
      const scrolled = [one, other].some((element) => element.closest(".scroller"));
      if (across > 2 && down > 2 && !scrolled) faults.push(`meet: ${name(one)}, ${name(other)}`);
    }
  }
  return faults;
})();
