// Screens are named in the URL's fragment, which a browser never sends to a server or its logs.

/** @param {string} fragment */
export function go(fragment, { replace = false } = {}) {
  history[replace ? "replaceState" : "pushState"](null, "", fragment ? `#${fragment}` : "/");
  redraw();
}

export function redraw() {
  dispatchEvent(new Event("hashchange"));
}

/** @param {HTMLElement} screen */
export function mount(screen) {
  document.querySelector("main")?.replaceChildren(screen);
}
