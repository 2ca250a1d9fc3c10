// What can be done to a space. Each edit also does whatever else keeps the park playable.
import { cardId, isOwn, spacesOf, withId } from "./draft.js";

/** @typedef {import("./draft.js").Draft} Draft */
/** @typedef {import("./draft.js").DraftSpace} DraftSpace */
/** @typedef {import("../../../messages.js").ParkKit} ParkKit */

const PAIR = 2;

/** @type {(kit: ParkKit, kind: string) => ParkKit["kinds"][number]} */
const aboutKind = (kit, kind) => kit.kinds.filter((each) => each.kind === kind)[0];

/** A board begins with GO. @type {(draft: Draft, number: number) => boolean} */
export const isFixed = ({ spaces }, number) => number === 0 && spaces[0].kind === "go";

/** Whether nobody has named it yet. @type {(space: DraftSpace, kit: ParkKit) => boolean} */
export const hasStockName = ({ name, picture }, { names }) =>
  isOwn(picture) ? Object.values(names).includes(name) : names[picture] === name;

/** @type {(draft: Draft, number: number, picture: string, kit: ParkKit) => void} */
export function setPicture({ spaces }, number, picture, kit) {
  const space = spaces[number];
  if (hasStockName(space, kit)) space.name = kit.names[picture] ?? space.name;
  space.picture = picture;
}

/** As the engine would store it. @param {string} typed */
export const tidyName = (typed) => typed.normalize("NFC").replace(/\s+/g, " ").trim();

/**
 * The cards of each id become cards of the other.
 * @type {(draft: Draft, one: string, other: string) => void}
 */
function tradeCards(draft, one, other) {
  const traded = { [one]: other, [other]: one };
  draft.deck = draft.deck.map((entry) => withId(entry, traded[cardId(entry)] ?? cardId(entry)));
}

/**
 * A card with words or a picture of its own stays, and is marked, so that nobody's work is lost.
 * @type {(draft: Draft, id: string) => void}
 */
function dropPlainCards(draft, id) {
  draft.deck = draft.deck.filter((entry) => entry !== id);
}

/** @type {(draft: Draft, one: number, other: number) => void} */
export function swap(draft, one, other) {
  const { spaces } = draft;
  [spaces[one], spaces[other]] = [spaces[other], spaces[one]];
  tradeCards(draft, `go-to:${one}`, `go-to:${other}`);
}

/**
 * Paints the pair, which trades colours with a pair that has this one. Two that are each alone
 * become a pair instead.
 * @type {(draft: Draft, number: number, colour: string) => void}
 */
export function setColour(draft, number, colour) {
  const { spaces } = draft;
  const old = spaces[number].colour;
  if (old === colour) return;
  const [ours, theirs] = [spacesOf(spaces, old), spacesOf(spaces, colour)];
  const [oldCard, newCard] = [`free-booth:${old}`, `free-booth:${colour}`];
  if (ours.length > PAIR) {
    spaces[number].colour = colour;
  } else if (ours.length === 1 && theirs.length === 1) {
    spaces[number].colour = colour;
    draft.deck = draft.deck.map((card) =>
      cardId(card) === oldCard ? withId(card, newCard) : card,
    );
  } else {
    for (const each of ours) spaces[each].colour = colour;
    for (const each of theirs) spaces[each].colour = old;
    tradeCards(draft, oldCard, newCard);
  }
}

/** The nearest amusement that has no partner. @type {(draft: Draft, number: number) => DraftSpace | undefined} */
function lonelyNear({ spaces }, number) {
  /** @param {DraftSpace} space */
  const away = (space) => {
    const steps = Math.abs(spaces.indexOf(space) - number);
    return Math.min(steps, spaces.length - steps);
  };
  const lonely = spaces.filter(({ colour }) => spacesOf(spaces, colour).length === 1);
  return lonely.sort((a, b) => away(a) - away(b))[0];
}

/**
 * What a space would be as another kind, or null if the park has no room for one more of those.
 * It keeps a name or a picture that somebody chose.
 * @type {(draft: Draft, number: number, kind: DraftSpace["kind"], kit: ParkKit) => DraftSpace | null}
 */
export function asKind(draft, number, kind, kit) {
  const { spaces } = draft;
  const old = spaces[number];
  if (old.kind === kind) return old;
  const { single, priced, coloured } = aboutKind(kit, kind);
  if (single && spaces.some((space) => space.kind === kind)) return null;
  const ours = Object.values(kit.starters).flatMap(({ edition }) =>
    edition.ruleset === draft.ruleset ? edition.spaces : [],
  );
  const alike = ours.filter((space) => space.kind === kind);
  /** @type {DraftSpace} */
  const space = { kind, name: old.name, picture: old.picture };
  if (old.picture === old.kind || ours.some(({ picture }) => picture === old.picture)) {
    const everyday = coloured ? kit.everyday.filter((picture) => !aboutKind(kit, picture)) : [];
    const pictures = [...alike.map(({ picture }) => picture), ...everyday];
    const unused = pictures.find((picture) =>
      spaces.every((each) => each.picture !== picture && each.name !== kit.names[picture]),
    );
    space.picture = unused ?? pictures[0] ?? kind;
    if (hasStockName(old, kit)) space.name = kit.names[space.picture];
  }
  const partner = coloured ? lonelyNear(draft, number) : undefined;
  if (coloured) {
    space.colour = partner?.colour ?? kit.colours.find((each) => !spacesOf(spaces, each).length);
    if (!space.colour) return null;
  }
  if (priced) space.price = partner?.price ?? old.price ?? alike[0].price;
  return space;
}

/** @type {(draft: Draft, number: number, kind: DraftSpace["kind"], kit: ParkKit) => void} */
export function setKind(draft, number, kind, kit) {
  const { colour } = draft.spaces[number];
  const space = asKind(draft, number, kind, kit);
  if (!space) return;
  draft.spaces[number] = space;
  if (!aboutKind(kit, kind).target) dropPlainCards(draft, `go-to:${number}`);
  if (colour && !spacesOf(draft.spaces, colour).length)
    dropPlainCards(draft, `free-booth:${colour}`);
}
