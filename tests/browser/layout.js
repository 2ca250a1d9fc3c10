// Run in a page: lists whatever is clipped, too small to tap, or needs the page to scroll.
(() => {
  const faults = [];
  const scope = [...document.querySelectorAll("dialog[open]")].pop() ?? document.body;
  const shown = (element) => element.checkVisibility({ visibilityProperty: true });
  const name = (element) => `${element.className} "${element.textContent.slice(0, 30)}"`;
  const page = document.documentElement;
  if (page.scrollWidth > innerWidth || page.scrollHeight > innerHeight) faults.push("page scrolls");

  for (const control of scope.querySelectorAll("button, a, input[type=text], select")) {
    if (!shown(control)) continue;
    const least = control.matches("[data-main]:not(.own-face)") ? 76 : 44;
    if (Math.min(control.offsetWidth, control.offsetHeight) < least) {
      faults.push(`small: ${name(control)} ${control.offsetWidth}x${control.offsetHeight}`);
    }
    if (control.closest(".dialog-body, .scroller")) continue;
    const { left, top, right, bottom } = control.getBoundingClientRect();
    if (left < -1 || top < -1 || right > innerWidth + 1 || bottom > innerHeight + 1) {
      faults.push(`off the screen: ${name(control)}`);
    }
  }
  for (const box of scope.querySelectorAll(".dialog-body, .scroller, .home-parts, .button")) {
    if (shown(box) && box.scrollWidth > box.clientWidth + 1) faults.push(`too wide: ${name(box)}`);
  }
  for (const card of scope.querySelectorAll(".sum, .counter, .answer")) {
    const spills = (part) => {
      const [inner, outer] = [part, card].map((element) => element.getBoundingClientRect());
      return shown(part) && (inner.top < outer.top || inner.bottom > outer.bottom - 2);
    };
    if ([...card.querySelectorAll(".dots, .term")].some(spills))
      faults.push(`spills: ${name(card)}`);
  }
  return faults;
})();
