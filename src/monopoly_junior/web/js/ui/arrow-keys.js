// A grid of many buttons as one stop for Tab, with the arrow keys moving inside it.

/**
 * @param {HTMLElement} grid It may be filled afresh at any time, if `rest` is called after.
 * @returns {(button?: Element) => void} `rest`: names the button that Tab comes to.
 */
export function withArrowKeys(grid) {
  const buttons = () => [...grid.querySelectorAll("button")];
  const rest = (/** @type {Element | undefined} */ chosen = buttons()[0]) => {
    for (const button of buttons()) button.tabIndex = button === chosen ? 0 : -1;
  };
  grid.addEventListener("focusin", ({ target }) => rest(/** @type {Element} */ (target)));
  grid.addEventListener("keydown", (event) => {
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    const all = buttons();
    const at = all.indexOf(/** @type {HTMLButtonElement} */ (event.target));
    const columns = getComputedStyle(grid).gridTemplateColumns.split(" ").length;
    const to = {
      ArrowLeft: at - 1,
      ArrowRight: at + 1,
      ArrowUp: at - columns,
      ArrowDown: Math.min(at + columns, all.length - 1),
      Home: 0,
      End: all.length - 1,
    }[event.key];
    if (to === undefined) return;
    event.preventDefault();
    all[to]?.focus();
  });
  return rest;
}
