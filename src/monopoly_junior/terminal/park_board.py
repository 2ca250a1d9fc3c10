"""The amusement park's board."""

from rich.text import Text

from monopoly_junior.terminal.ring import TERMS, RingBoard, fit


class ParkBoard(RingBoard):
    def tile_name(self, space: int) -> list[str]:
        return self.short_name(space)

    def tile_foot(self, space: int) -> list[Text]:
        return [self._terms(space), self._cars(space)]

    def side_foot(self, space: int) -> Text:
        return Text(" ").join([fit(self._terms(space), TERMS), self._cars(space)])

    def _terms(self, space: int) -> Text:
        """What the space costs or gives, and whose booth stands there."""
        here, money = self.spaces[space], self.words.money
        if here.kind == "loose-change":
            return Text(f"+{money(self.state.loose_change)}", "bold")
        if here.kind == "go":
            return self.go_terms()
        if here.kind == "railroad":
            return Text(self.words.say("terminal.again"), "dim")
        if here.kind == "amusement":
            return self.owned_terms(space)
        return Text(f"-{money(here.price)}" if here.price else "")

    def _cars(self, space: int) -> Text:
        """Who stands here, and the face of a die that offers to lead here."""
        state = self.state
        cars = self.symbols(self.seats_on(space))
        if state.asks == "die" and state.to_move is not None and space in state.choices:
            face = (space - state.position[state.to_move]) % len(self.spaces)
            cars.append(str(face) if len(cars) > 1 else f"[{face}]", "bold reverse")
        return cars
