// All that the table says of its own during whole town games, which `test_town.py` sends in.
import assert from "node:assert/strict";
import { json } from "node:stream/consumers";
import { openBox } from "../../src/monopoly_junior/web/js/model/box.js";
import {
  describeCars,
  describeSpace,
  marksOf,
} from "../../src/monopoly_junior/web/js/model/marks.js";
import { fold, shownAt } from "../../src/monopoly_junior/web/js/model/shown.js";
import { townStrips } from "../../src/monopoly_junior/web/js/model/town/guide.js";
import { wayOut, wayOutStrip } from "../../src/monopoly_junior/web/js/model/town/jail.js";
import { townTips } from "../../src/monopoly_junior/web/js/model/town/tips.js";
import { setWords, wordAs } from "../../src/monopoly_junior/web/js/model/words.js";

const { box, catalogues, games } = await json(process.stdin);
openBox(box);
wordAs("town", new AbortController().signal);

function* stripsIn({ scene, events }) {
  yield* townStrips(scene);
  let [shown, promised] = [shownAt(scene)];
  for (const event of events) {
    yield* townTips(scene, event, shown);
    shown = fold(shown, event);
    if (event.type === "left-jail") assert.equal(event.by, promised);
    if (event.type !== "turn-began" || !shown.jailed[event.seat]) continue;
    promised = wayOut(shown, event.seat);
    const strip = wayOutStrip(scene.players, shown, event.seat);
    yield* [{ ...strip, way: promised }, { line: strip.onHerTurn }];
    for (const [number, mark] of marksOf(scene, shown).entries()) {
      yield { line: describeSpace(scene.board.spaces[number], mark) + describeCars(mark) };
    }
  }
}

const told = Object.entries(catalogues).map(([language, lines]) => {
  setWords(language, lines);
  return [language, games.flatMap((game) => [...stripsIn(game)])];
});
console.log(JSON.stringify(Object.fromEntries(told)));
