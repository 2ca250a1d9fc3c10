// Tells a town's events as a screen would, with a real catalogue. `test_wording.py` runs it.
import { text } from "node:stream/consumers";
import * as words from "../../src/monopoly_junior/web/js/model/words.js";

const { language, catalogue, scene, lines } = JSON.parse(await text(process.stdin));
words.setWords(language, catalogue);
words.wordAs(scene.board.ruleset, new AbortController().signal);
words.introduce(scene.players);
console.log(JSON.stringify(lines.map((line) => words.sentence(line, scene))));
