// Where the town's stickers stand in its two pictures: along one street, in the board's order.

export const SPOTS = {
  "burger-joint": { wide: [160, 315], tall: [160, 465] },
  "pizza-house": { wide: [360, 315], tall: [385, 465] },
  "candy-store": { wide: [560, 315], tall: [615, 465] },
  "ice-cream-parlour": { wide: [1030, 315], tall: [840, 465] },
  museum: { wide: [1225, 315], tall: [825, 750] },
  library: { wide: [1420, 315], tall: [610, 750] },
  "skate-park": { wide: [1340, 572], tall: [390, 750] },
  "swimming-pool": { wide: [1130, 572], tall: [165, 750] },
  "game-arcade": { wide: [920, 572], tall: [175, 1040] },
  "movie-theatre": { wide: [680, 572], tall: [390, 1040] },
  "toy-store": { wide: [470, 572], tall: [610, 1040] },
  "pet-store": { wide: [260, 572], tall: [835, 1040] },
  "bowling-alley": { wide: [330, 805], tall: [825, 1320] },
  zoo: { wide: [560, 805], tall: [610, 1320] },
  "park-place": { wide: [790, 805], tall: [390, 1320] },
  boardwalk: { wide: [1020, 805], tall: [165, 1320] },
};

export const PARKED = { wide: [1270, 835, 200], tall: [500, 1510, 180] };
