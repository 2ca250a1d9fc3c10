// Puts a game into words as a screen would, with a real catalogue. `test_wording.py` runs it.
import { text } from "node:stream/consumers";
import { openBox } from "../../src/monopoly_junior/web/js/model/box.js";
import { cardSentence } from "../../src/monopoly_junior/web/js/model/card-words.js";
import { withOwnWords } from "../../src/monopoly_junior/web/js/model/cards.js";
import { stripsOf } from "../../src/monopoly_junior/web/js/model/guide.js";
import { describeSpace, marksOf } from "../../src/monopoly_junior/web/js/model/marks.js";
import { tipsFor } from "../../src/monopoly_junior/web/js/model/tips.js";
import * as words from "../../src/monopoly_junior/web/js/model/words.js";

const { language, catalogue, box, scene, lines, happenings } = JSON.parse(
  await text(process.stdin),
);
openBox(box);
words.setWords(language, catalogue);
words.introduce(scene.players);
const story = lines.map((line) => words.sentence(line, scene));
const marks = marksOf(scene, { fees: [], owners: {}, position: [], jailed: [], loose_change: 3 });
const [chance, railroad] = ["chance", "railroad"].map((kind) =>
  scene.board.spaces.findLastIndex((space) => space.kind === kind),
);
const before = ({ type }) => ({
  position: scene.players.map(() => (type === "roll-again" ? Math.max(0, railroad) : chance)),
  card: scene.board.deck.at(-1),
});
const cards = scene.board.deck.map((card) => withOwnWords(card, cardSentence(card, scene.board)));
console.log(
  JSON.stringify({
    story,
    nameless: story.map(words.withoutNames),
    cards,
    namelessCards: cards.map(words.withoutNames),
    guide: stripsOf(scene),
    tips: happenings.flatMap((event) => tipsFor(scene, event, before(event))),
    spaces: scene.board.spaces.map((space, number) => describeSpace(space, marks[number])),
  }),
);
