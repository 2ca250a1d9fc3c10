// How a tie is broken, one property at a time.

/**
 * A seat's properties in the order of the board, each with the sum of their prices so far.
 * @param {Pick<Board, "spaces">} board
 * @param {Pick<Shown, "owners">} shown
 * @param {number} seat
 */
export function worthByStep({ spaces }, { owners }, seat) {
  let worth = 0;
  return spaces
    .filter((_, number) => owners[number] === seat)
    .map(({ picture, price }) => {
      worth += price;
      return { picture, worth };
    });
}
