"""Fingers on the drawing pad, or on a photo to crop. Playwright itself can only tap."""


class Fingers:
    """Places are those of a drawing: 0 to 1000 across the paper and down it."""

    def __init__(self, screen):
        self.tools = screen.context.new_cdp_session(screen.page)
        self.paper = screen(".easel .paper > :last-child").bounding_box()
        self.touching = {}

    def _send(self, kind, points):
        self.tools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": list(points)})

    def _put(self, kind, finger, x, y):
        self.touching[finger] = {"id": finger, "x": x, "y": y}
        self._send(kind, self.touching.values())

    def _on_screen(self, x, y):
        paper = self.paper
        return paper["x"] + x * paper["width"] / 1000, paper["y"] + y * paper["height"] / 1000

    def down(self, finger, x, y):
        self._put("touchStart", finger, *self._on_screen(x, y))

    def down_on(self, finger, control):
        box = control.bounding_box()
        self._put("touchStart", finger, box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)

    def move(self, finger, x, y):
        self._put("touchMove", finger, *self._on_screen(x, y))

    def up(self, finger):
        self._send("touchEnd", [self.touching.pop(finger)])

    def draw(self, first, *rest):
        self.down(0, *first)
        for place in rest:
            self.move(0, *place)
        self.up(0)
