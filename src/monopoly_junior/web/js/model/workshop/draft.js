// A draft is a park as its file has it, which need not be playable yet. This reads one.

/** @typedef {import("../../../messages.js").DraftEdition} Draft */
/** @typedef {import("../../../messages.js").DraftSpace} DraftSpace */
/** @typedef {Draft["deck"][number]} DraftCard */

const OWN = "own:";

/** @param {DraftCard} entry */
export const cardId = (entry) => (typeof entry === "string" ? entry : entry.card);

/** The same words and picture on another card. @type {(entry: DraftCard, id: string) => DraftCard} */
export const withId = (entry, id) => (typeof entry === "string" ? id : { ...entry, card: id });

/** A card's own words and picture, as a board has them. @param {DraftCard} entry */
export function decorationOf(entry) {
  const { words = null, picture = null } = typeof entry === "string" ? {} : entry;
  return { words, picture };
}

/** @type {(spaces: {colour?: string}[], colour: string | undefined) => number[]} */
export const spacesOf = (spaces, colour) =>
  spaces.flatMap((space, number) => (colour && space.colour === colour ? [number] : []));

/**
 * @param {DraftCard} entry
 * @param {DraftSpace[]} spaces
 */
function cardOf(entry, spaces) {
  const id = cardId(entry);
  const [kind, value] = id.split(":");
  const card = /** @type {Card} */ ({
    id,
    kind,
    spaces: [],
    colour: null,
    amount: 0,
    car: null,
    ...decorationOf(entry),
  });
  if (kind === "go-to") return { ...card, spaces: [Number(value)] };
  if (kind === "free-booth") return { ...card, spaces: spacesOf(spaces, value), colour: value };
  return { ...card, amount: Number(value) };
}

/** @param {string} picture */
export const isOwn = (picture) => picture.startsWith(OWN);

/** The ids of its drawings and photos. @param {Draft} draft */
export function ownPictures({ spaces, deck }) {
  const pictures = [...spaces, ...deck].map((each) =>
    typeof each === "string" ? "" : each.picture,
  );
  return [
    ...new Set(pictures.flatMap((each) => (each && isOwn(each) ? [each.slice(OWN.length)] : []))),
  ];
}

/** Whether two parts of drafts say the same, in whatever order. @type {(a: any, b: any) => boolean} */
export function same(a, b) {
  if (!a || !b || typeof a !== "object" || typeof b !== "object") return a === b;
  return Object.keys({ ...a, ...b }).every((key) => same(a[key], b[key]));
}

/**
 * The draft as it is drawn, so that a change shows before the backend has answered.
 * @param {Draft} draft
 * @param {Board} last The backend's last board for this park, which has the ring and GO's pay.
 * @param {Record<string, string>} names Our own name for each of our pictures.
 * @returns {Board}
 */
export function boardOf(draft, last, names) {
  /** Once the backend has seen a name, it says whether that is ours. @param {DraftSpace} space */
  const keyOf = ({ name, picture, kind }) => {
    const seen = last.spaces.find(
      (s) => s.name === name && s.picture === picture && s.kind === kind,
    );
    return seen ? seen.key : (Object.keys(names).find((key) => names[key] === name) ?? null);
  };
  const spaces = draft.spaces.map((space) => ({
    ...space,
    price: space.price ?? last.spaces.find(({ kind }) => kind === space.kind)?.price ?? 0,
    key: keyOf(space),
    ride: null,
  }));
  const deck = draft.deck.map((entry) => cardOf(entry, draft.spaces));
  return /** @type {Board} */ ({ ...last, spaces, deck });
}

/**
 * Another tab's draft, with what has been changed here since both were `base`.
 * @param {Draft} base
 * @param {Draft} mine
 * @param {Draft} theirs
 * @returns {Draft}
 */
export function merged(base, mine, theirs) {
  /** @type {<T>(was: T, here: T, there: T) => T} */
  const pick = (was, here, there) => (same(was, here) ? there : here);
  const spaces = theirs.spaces.map((there, number) => {
    const [was, here] = [base.spaces[number], mine.spaces[number]];
    // The parts of spaces of two kinds do not go together.
    if (here.kind !== there.kind) return pick(was, here, there);
    const keys = /** @type {(keyof DraftSpace)[]} */ (Object.keys(there));
    const parts = keys.map((key) => [key, pick(was[key], here[key], there[key])]);
    return /** @type {DraftSpace} */ (Object.fromEntries(parts));
  });
  // A card is known by its place only while no deck's cards have changed what they do.
  const inStep = [mine, theirs].every(({ deck }) => same(deck.map(cardId), base.deck.map(cardId)));
  const deck = inStep
    ? theirs.deck.map((there, index) => pick(base.deck[index], mine.deck[index], there))
    : pick(base.deck, mine.deck, theirs.deck);
  return { ...theirs, name: pick(base.name, mine.name, theirs.name), spaces, deck };
}
