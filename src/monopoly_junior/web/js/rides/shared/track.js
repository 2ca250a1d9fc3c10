// Keeps a cart on the rails that its drawing gives it.

/**
 * @param {string} path As in the drawing: one M, then only C, all absolute.
 * @returns {(place: number) => {x: number, y: number, turn: number}}
 *   Place 1.5 is half-way along the second curve. `turn` starts again after half a circle.
 */
export function track(path) {
  const numbers = (path.match(/-?[\d.]+/g) ?? []).map(Number);
  const last = (numbers.length - 2) / 6 - 1;
  return (place) => {
    const curve = Math.max(0, Math.min(last, Math.floor(place)));
    const t = place - curve;
    const s = 1 - t;
    const [[x, dx], [y, dy]] = [0, 1].map((axis) => {
      const [a, b, c, d] = [0, 2, 4, 6].map((n) => numbers[6 * curve + n + axis]);
      return [
        s ** 3 * a + 3 * s * s * t * b + 3 * s * t * t * c + t ** 3 * d,
        s * s * (b - a) + 2 * s * t * (c - b) + t * t * (d - c),
      ];
    });
    return { x, y, turn: (Math.atan2(dy, dx) * 180) / Math.PI };
  };
}

/**
 * A value that passes through each stop with no jolt in its speed, and rests at both ends.
 * @param {[time: number, value: number][]} stops
 * @returns {(time: number) => number}
 */
export function timetable(stops) {
  /** @type {(n: number) => number} */
  const slope = (n) => (stops[n + 1][1] - stops[n][1]) / (stops[n + 1][0] - stops[n][0]);
  const speeds = stops.map((_, n) => {
    if (n === 0 || n === stops.length - 1) return 0;
    const [before, after] = [slope(n - 1), slope(n)];
    // The harmonic mean never overshoots a stop.
    return before * after > 0 ? (2 * before * after) / (before + after) : 0;
  });
  return (time) => {
    const next = stops.findIndex(([at]) => at > time);
    if (next < 1) return stops[next ? stops.length - 1 : 0][1];
    const [[start, from], [end, to]] = [stops[next - 1], stops[next]];
    const t = (time - start) / (end - start);
    const bend = (end - start) * t * (1 - t) * ((1 - t) * speeds[next - 1] - t * speeds[next]);
    return from + (to - from) * t * t * (3 - 2 * t) + bend;
  };
}
