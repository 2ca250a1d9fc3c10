/**
 * @param {Element} element
 * @param {AbortSignal} signal
 */
export function comesIntoSight(element, signal) {
  return new Promise((resolve) => {
    const watcher = new IntersectionObserver((entries) => {
      if (entries.some(({ isIntersecting }) => isIntersecting)) resolve(null);
    });
    watcher.observe(element);
    signal.addEventListener("abort", () => watcher.disconnect());
  });
}
