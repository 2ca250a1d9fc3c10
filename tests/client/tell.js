// Puts a game into words as a screen would, with a real catalogue. `test_wording.py` runs it.
import { text } from "node:stream/consumers";
import { openBox } from "../../src/monopoly_junior/web/js/model/box.js";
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
const marks = marksOf(scene, { fees: [], owners: {}, position: [], loose_change: 3 });
console.log(
  JSON.stringify({
    story,
    nameless: story.map(words.withoutNames),
    guide: stripsOf(scene),
    tips: happenings.flatMap((event) => tipsFor(scene, event)),
    spaces: scene.board.spaces.map((space, number) => describeSpace(space, marks[number])),
  }),
);
