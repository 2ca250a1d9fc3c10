import { call } from "../core/api.js";
import { art } from "../core/art.js";
import { button } from "../core/controls.js";
import { complain, confirm, openDialog } from "../core/dialog.js";
import { h } from "../core/dom.js";
import { go } from "../core/route.js";
import { language, listOf, nameOf, say } from "../core/words.js";

export async function openMyGames() {
  /** @type {Listed[]} */
  const games = await call("GET", "/api/private/games");
  const list = games.length ? h("ul.rows", {}, games.map(row)) : h("p", {}, say("games.none"));
  openDialog(say("games.title"), [list]);
}

/** @param {Listed} game */
function row(game) {
  const remove = async () => {
    if (!(await confirm(say("games.really-delete"), "bin", say("games.delete")))) return;
    await call("DELETE", `/api/private/games/${game.id}`).then(() => item.remove(), complain);
  };
  const when = new Date(game.updated * 1000);
  const date = when.toLocaleString(language, { dateStyle: "medium", timeStyle: "short" });
  const item = h(
    "li",
    {},
    h("span.convoy", {}, ...game.players.map(({ car }) => art(`car-${car}`))),
    h(
      "span.grow",
      {},
      h("b", {}, listOf(game.players.map(nameOf))),
      h("small", {}, `${date} · ${say(game.over ? "games.over" : "games.playing")}`),
    ),
    button(game.over ? "crown" : "play", say("games.open"), () => go(`game=${game.id}`), {
      kind: "round",
    }),
    game.host && button("bin", say("games.delete"), remove, { kind: "round" }),
  );
  return item;
}
