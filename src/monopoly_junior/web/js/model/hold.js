// "Eyes on me": while play is held, its timers stand still, and go on from where they stood.

/** @type {Set<{left: number, since: number, timer?: ReturnType<typeof setTimeout>, ring: () => void}>} */
const timers = new Set();
let held = false;

export const isHeld = () => held;

/** @param {typeof timers extends Set<infer T> ? T : never} each */
function run(each) {
  each.since = performance.now();
  each.timer = setTimeout(() => timers.delete(each) && each.ring(), each.left);
}

/**
 * Like `setTimeout`, but the time for which play is held does not count.
 * @param {number} ms
 * @param {(nothing?: any) => void} ring
 */
export function afterPlaying(ms, ring) {
  const timer = { left: ms, since: 0, ring };
  timers.add(timer);
  if (!held) run(timer);
}

/** @param {boolean} on */
export function holdPlay(on) {
  if (on === held) return;
  held = on;
  for (const each of timers) {
    if (on) {
      clearTimeout(each.timer);
      each.left -= performance.now() - each.since;
    } else run(each);
  }
}
