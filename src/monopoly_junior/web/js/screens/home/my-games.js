// This device's games, to open or delete.
import { backend } from "../../backend/backend.js";
import { ownDriver } from "../../model/people.js";
import { ignoreRefusal } from "../../model/refusal.js";
import { introduce, language, listOf, money, nameAs, say } from "../../model/words.js";
import { art } from "../../ui/art.js";
import { button } from "../../ui/controls.js";
import { complain, confirm, openDialog } from "../../ui/dialog.js";
import { fill, h } from "../../ui/dom.js";
import { carArt } from "../../ui/driver.js";
import { comesIntoSight } from "../../ui/in-sight.js";
import { lostHostHint } from "../../ui/lost-host.js";
import { goToGame, goWatch } from "../../ui/route.js";
import { loadRuleset } from "../../ui/ruleset.js";
import { focusMainIfLost } from "../../ui/taps.js";
import { movingControls } from "./moving.js";

export async function openMyGames() {
  const closing = new AbortController();
  const list = h("ul.rows.games");
  const none = h(".no-games", { role: "status" });
  const sayIfEmpty = () => {
    list.hidden = !list.children.length;
    const words = [
      art("die"),
      h("p", {}, say("games.none")),
      h("p.hint", {}, say("games.kept-here")),
    ];
    fill(none, list.hidden && words);
  };
  const draw = async () => {
    const games = await backend.games();
    await Promise.all(games.map(({ ruleset }) => loadRuleset(ruleset))).catch(ignoreRefusal);
    const rows = games.map((game) => row(game, closing.signal, sayIfEmpty));
    fill(list, rows);
    sayIfEmpty();
  };
  await draw();
  const content = [list, none, movingControls(draw), lostHostHint()];
  const { closed } = openDialog(say("games.title"), content);
  await closed;
  closing.abort();
}

/** @param {Scene} scene */
function progress({ state, players, round, rules, started, board }) {
  if (state.over) {
    const winners = listOf(state.winners.map((seat) => nameAs(board.ruleset, players[seat])));
    return say(state.winners.length > 1 ? "games.tied" : "games.won", { players: winners });
  }
  if (!started) return say("games.not-begun");
  const rounds = rules.closing_round;
  return rounds ? say("table.round", { round, rounds }) : say("games.round", { round });
}

/**
 * @param {Listed} game
 * @param {Scene} [scene] Once it has come.
 */
const standings = ({ players, ruleset }, scene) =>
  (scene?.players ?? players).map((player, seat) =>
    h(
      `span.standing.car-${player.car}`,
      {},
      carArt(player.car, scene ? ownDriver(scene.people.seats[seat]) : null, ruleset),
      h("b", {}, nameAs(ruleset, player)),
      scene && h("span", {}, money(scene.state.cash[seat])),
      scene?.state.winners.includes(seat) && art("crown"),
    ),
  );

/**
 * @param {Listed} game
 * @param {AbortSignal} signal
 * @param {() => void} onDeleted
 */
function row(game, signal, onDeleted) {
  const gone = () => {
    item.remove();
    onDeleted();
    focusMainIfLost();
  };
  const remove = async () => {
    if (!(await confirm(say("games.really-delete"), "bin", say("games.delete")))) return;
    await backend.deleteGame(game.id).then(gone, complain);
  };
  const when = new Date(game.updated * 1000);
  const date = when.toLocaleString(language, { dateStyle: "medium", timeStyle: "short" });
  const status = h("b", {}, say(game.over ? "games.over" : "games.playing"));
  const cars = h("span.standings", {}, standings(game));
  const id = `game-${game.id}`;
  const props = { kind: "round", "aria-describedby": id };
  const item = h(
    "li",
    {},
    h("span.grow", { id }, status, h("small", {}, date), cars),
    h(
      "span.row",
      {},
      button(game.over ? "crown" : "play", say("games.open"), () => goToGame(game.id), props),
      button("film", say("end.watch"), () => goWatch(game.id), props),
      game.host && button("bin", say("games.delete"), remove, props),
    ),
  );
  // Each game must be replayed to learn how it stands, so only those in sight are asked for.
  comesIntoSight(item, signal)
    .then(() => backend.room(game.id, signal).scene())
    .then((scene) => {
      introduce(scene.players);
      fill(status, progress(scene));
      fill(cars, standings(game, scene));
    }, ignoreRefusal);
  return item;
}
