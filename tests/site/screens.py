"""A screen on the site. Its script is as another tab would be, with the engine in this process."""

import json
from contextlib import contextmanager
from random import random

import httpx

from monopoly_junior.offline.session import Session
from tests.screens import Screen
from tests.servers import Client, wait_until
from tests.site.devices import NEW_GAME
from tests.site.hosting import PATH

# It stores only if nobody has since `stamp` was read.
_STORAGE = """async ([path, written, stamp]) => {
  const done = (request) =>
    new Promise((resolve) => { request.onsuccess = () => resolve(request.result); });
  const opening = indexedDB.open(`monopoly-junior ${path}/`, 1);
  opening.onupgradeneeded = () => opening.result.createObjectStore("texts");
  const database = await done(opening);
  const transaction = database.transaction("texts", "readwrite");
  const store = transaction.objectStore("texts");
  const [keys, texts] = await Promise.all([done(store.getAllKeys()), done(store.getAll())]);
  const found = Object.fromEntries(keys.map((key, index) => [key, texts[index]]));
  if (written && (found.stamp ?? null) !== stamp) throw new Error("the page wrote meanwhile");
  for (const [key, text] of Object.entries(written ?? {})) {
    text ? store.put(text, key) : store.delete(key);
  }
  await new Promise((resolve) => { transaction.oncomplete = resolve; });
  database.close();
  if (written) new BroadcastChannel(`changes ${path}/`).postMessage(null);
  return found;
}"""


class OtherTab:
    """Answers those of the server's routes that scripts use."""

    def __init__(self, page, luck):
        self.page, self.session = page, Session(luck)

    def stored(self):
        return self.page.evaluate(_STORAGE, [PATH, None, None])

    def store(self, written, before):
        self.page.evaluate(_STORAGE, [PATH, written, before.get("stamp")])

    def ask(self, name, *given):
        self.session.load(json.dumps(before := self.stored()))
        request = {"name": name, "arguments": given, "language": "en"}
        reply = json.loads(self.session.ask(json.dumps(request)))
        if "wanted" in reply:
            request["lent"] = {key: before.get(key) for key in reply["wanted"]}
            reply = json.loads(self.session.ask(json.dumps(request)))
        assert "refused" not in reply, reply
        if reply["written"]:
            self.store(reply["written"] | {"stamp": str(random())}, before)
        return reply["answer"]

    def _game(self, game):
        version = self.ask("standing", game)["version"]
        return self.ask("missed", game, version)

    def _answer(self, method, route, body, query):
        match method, *route:
            case "GET", "preferences":
                return json.loads(self.stored().get("preferences", "{}"))
            case "PUT", "preferences":
                return self.store({"preferences": json.dumps(body)}, self.stored())
            case "GET", "parks":
                return self.ask("parks")
            case "PUT", "parks", park:
                given = (body[key] for key in ("revision", "edition", "pictures"))
                return self.ask("save_park", park, *given)
            case "GET", "pictures", picture:
                return self.ask("picture", picture)
            case "DELETE", "parks", park:
                return self.ask("delete_park", park) or {}
            case "GET", "games":
                return self.ask("games")
            case "POST", "games":
                return self._game(self.ask("start", NEW_GAME | body))
            case "GET", "games", game:
                return self._game(game)
            case "POST", "games", game, "actions":
                return self.ask("act", game, body["version"], body["action"])
            case "POST", "games", game, "play-on":
                return {"id": self.ask("play_on", game, body["version"], body["key"])}
            case "GET", "games", game, "record":
                return json.loads(self.ask("record", game))
            case "GET", "games", game, "scene":
                return self.ask("scene", game, False, query.get("resume") == "true")
            case "GET", "games", game, "summary":
                return self.ask("summary", game)
        raise NotImplementedError(f"{method} {route}: mark the test `needs_server`, or add this")

    def handle(self, request):
        route = request.url.path.removeprefix("/api/").removeprefix("private/").split("/")
        answer = self._answer(
            request.method, route, json.loads(request.content or "null"), request.url.params
        )
        return httpx.Response(
            201 if (request.method, *route) == ("POST", "games") else 200, json=answer
        )


class SiteScreen(Screen):
    def _same_device(self, preferences):
        page = self.context.new_page()
        page.goto(f"{self.server.origin}/blank.html")
        self.other_tab = OtherTab(page, self.server.luck)
        api = Client(self.server.origin, transport=httpx.MockTransport(self.other_tab.handle))
        api.http.put("/api/private/preferences", json=preferences)
        return api

    @contextmanager
    def saving(self):
        before = self.other_tab.stored()["preferences"]
        yield
        wait_until(lambda: self.other_tab.stored()["preferences"] != before)

    def installed(self):
        self.page.wait_for_function("() => navigator.serviceWorker.controller", polling=20)
        return self
