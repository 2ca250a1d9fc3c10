"""A choice that the game waits for, and what answers it."""

from typing import Literal, NamedTuple, TypeAlias

from monopoly_junior.engine.rules.actions import Booth, Choose
from monopoly_junior.events import SpacesAsked
from monopoly_junior.language.errors import IllegalAction
from monopoly_junior.reading.checks import shown

Asks: TypeAlias = Literal["free-booth", "purchase", "die", SpacesAsked]
Answer: TypeAlias = Booth | Choose


class Question(NamedTuple):
    """A kind of choice. Nothing outside the rules needs to know more of one than this."""

    asks: Asks
    answer: type[Answer]
    may_decline: bool


FREE_BOOTH = Question("free-booth", Booth, may_decline=True)
PURCHASE = Question("purchase", Booth, may_decline=True)
DIE = Question("die", Choose, may_decline=False)
COLOUR = Question("colour", Choose, may_decline=False)
UP_TO = Question("up-to", Choose, may_decline=False)
# To decline the step is to draw another card.
STEP_OR_CARD = Question("step-or-card", Choose, may_decline=True)
TOKEN = Question("token", Choose, may_decline=False)
QUESTIONS: dict[str, Question] = {
    each.asks: each for each in (FREE_BOOTH, PURCHASE, DIE, COLOUR, UP_TO, STEP_OR_CARD, TOKEN)
}


class Choice(NamedTuple):
    """`spaces` are in rising order. `price` is what it costs to say yes."""

    question: Question
    spaces: tuple[int, ...]
    price: int = 0

    @property
    def options(self) -> tuple[int | None, ...]:
        """Every legal answer. None, which declines, comes last."""
        return (*self.spaces, None) if self.question.may_decline else self.spaces

    def check(self, answer: Answer) -> None:
        fits = isinstance(answer, self.question.answer)
        if fits and answer.space in self.options:
            return
        offered = ", ".join(map(str, self.spaces))
        if not fits:
            booth = isinstance(answer, Booth)
            raise IllegalAction("use_choose" if booth else "use_booth", offered=offered)
        if answer.space is None:
            raise IllegalAction("must_choose", offered=offered)
        raise IllegalAction("not_offered", value=shown(answer.space), offered=offered)
