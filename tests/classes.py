"""A teacher and her tablets, as scripts that talk to a real server."""

CLASSES = "/api/private/classes"
NAMES = "Ada", "Ben", "Cleo", "Dev", "Emma"


def ok(answer):
    assert answer.status_code == 200, answer.text
    return answer.json()


class Tablet:
    """`client` plays its game."""

    def __init__(self, client, code):
        self.client, self.code, self.number = client, code, None

    def post(self, route, **body):
        body = {"code": self.code, **body}
        return self.client.http.post(f"/api/private/tablet/{route}", json=body)

    def look(self):
        return ok(self.post("look"))

    def knock(self):
        self.number = ok(self.post("knock"))["number"]
        return self

    def play(self, *pupils, **more):
        """Picks them, if any are given, and begins a game."""
        if pupils:
            ok(self.post("group", pupils=pupils))
        self.client.game = ok(self.post("play", **more))["id"]
        return self.client.game

    def count_hops(self, moves=10):
        """Plays, and counts each roll rightly. Gives the counts by seat."""
        counted = {}
        for _ in range(moves):
            seat = ok(self.client.get())["state"]["to_move"]
            events = ok(self.client.move())["events"]
            rolled, moved = [*events, {}][:2]
            if rolled["type"] == "rolled" and moved.get("type") == "moved":
                hops = len(moved["screen"]["path"])
                report = {"skill": "hop", "step": moved["version"], "first": hops, "help": 0}
                ok(self.client.private("POST", "/practice", seat=seat, **report))
                counted.setdefault(seat, []).append(hops)
        return counted

    def names(self):
        return [seat["name"] for seat in self.client.people()["seats"]]


class Teacher:
    """Makes a class. `pupils` are their ids, in the order of `names`."""

    def __init__(self, server, names=NAMES, name="Owls", client=None):
        self.server, self.client = server, client or server.client()
        new = {"name": name, "pupils": [{"name": each} for each in names]}
        made = ok(self.client.http.post(CLASSES, json=new))
        self.id, self.key, self.url = made["id"], made["key"], f"{CLASSES}/{made['id']}"
        view = self.look()
        self.code, self.pupils = view["code"], [pupil["id"] for pupil in view["pupils"]]

    def get(self, route=""):
        return self.client.http.get(self.url + route)

    def post(self, route, **body):
        return self.client.http.post(self.url + route, json=body)

    def delete(self, route=""):
        return self.client.http.delete(self.url + route)

    def look(self):
        return ok(self.get())

    def groups(self):
        return [tablet["group"] for tablet in self.look()["tablets"]]

    def admit(self, client=None):
        tablet = Tablet(client or self.server.client(), self.code).knock()
        ok(self.post("/welcome", tablets=[tablet.number]))
        return tablet
