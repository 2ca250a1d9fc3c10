// Pages are named in the URL's fragment, which a browser never sends to a server or its logs.

/** @param {string} fragment */
export function go(fragment, { replace = false } = {}) {
  // As with a link, a second tap must not cost a second press of Back.
  const there = location.hash.slice(1) === fragment;
  history[replace || there ? "replaceState" : "pushState"](
    null,
    "",
    fragment ? `#${fragment}` : location.pathname,
  );
  redraw();
}

export function redraw() {
  dispatchEvent(new Event("hashchange"));
}

/** @param {HTMLElement} page */
export function mount(page) {
  document.querySelector("main")?.replaceChildren(page);
}

/** @param {string} id */
export const goToGame = (id, { replace = false } = {}) => go(`game=${id}`, { replace });

/** @param {string} id */
export const goWatch = (id) => go(`watch=${id}`);
