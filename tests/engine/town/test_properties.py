"""What holds in every game in every town, whatever is chosen."""

from collections import Counter, deque
from random import Random

from hypothesis import given, settings
from hypothesis import strategies as st

from monopoly_junior import Choose, Game, events
from monopoly_junior.engine.editions.reader import to_record
from monopoly_junior.engine.narration import Narrator
from monopoly_junior.engine.players import CARS
from monopoly_junior.engine.prospects import can_afford, prospect
from monopoly_junior.engine.rules.step import apply
from monopoly_junior.language.catalogue import catalogue, languages
from tests.engine.town.scene import JAIL, TOWN
from tests.strategies import steps

seeds = st.integers(0, 2**32)
some = settings(max_examples=50)


def new_town(seed):
    """Any tokens in any order, poor or rich, with the box's prices or others."""
    rng, edition = Random(seed), to_record(TOWN)
    seats = rng.randint(2, 4)
    if rng.random() < 0.3:
        edition = TOWN.to_json()
        for space in TOWN.places:
            edition["spaces"][space]["price"] = rng.randint(1, 9)
    cash = [rng.choice([1, 3, 16, 20]) for _ in range(seats)]
    rules = {
        "starting_cash": rng.choice([False, cash, [200] * seats]),
        "closing_round": rng.choice([False, False, rng.randint(1, 30)]),
        "mixed_notes": rng.random() < 0.5,
    }
    record = {
        "format": 2,
        "edition": edition,
        "first": rng.randrange(seats),
        "rules": rules,
        "players": [{"car": car} for car in rng.sample(CARS, seats)],
        "deck": rng.sample(TOWN.deck, 20),
        "actions": [],
    }
    return Game.from_record(record, seed=seed)


def play(game, seed):
    return steps(game, seed, limit=150)


@some
@given(seeds)
def test_money_moves_only_as_the_events_say_and_the_notes_add_up_to_it(seed):
    game = new_town(seed)
    ledger = Counter(dict(enumerate(game.state.cash)))
    for _, happened in play(game, seed):
        short = []
        for paid in (event for event in happened if isinstance(event, events.Paid)):
            ledger[paid.payer] -= paid.amount
            ledger[paid.payee] += paid.amount
            assert paid.payer == "bank" or ledger[paid.payer] >= 0
            short += [paid.payer] * (paid.amount < paid.owed)
        state = game.state
        notes = [game.notes(seat) for seat in range(len(state.cash))]
        assert state.cash == tuple(ledger[seat] for seat in range(len(notes)))
        assert state.cash == tuple(map(sum, notes))
        assert state.rules.mixed_notes or state.cash == tuple(map(len, notes))
        assert short == [event.seat for event in happened if isinstance(event, events.RanOut)]
        assert state.bankrupt == next(iter(short), None)
        assert state.over == bool({*state.winners} - {*short})


@some
@given(seeds)
def test_signs_and_all_twenty_cards_are_conserved(seed):
    game = new_town(seed)
    for _ in play(game, seed):
        state = game.state
        placed = Counter(state.owners.values())
        assert {left + placed[seat] for seat, left in enumerate(state.booths_left)} == {12}
        assert min(state.booths_left) >= 0
        kept = [card for cards in state.held for card in cards]
        assert sorted([*game._table.pile, *kept]) == sorted(TOWN.deck)
        for player, cards in zip(game.players, state.held, strict=True):
            assert {*cards} <= {"jail-free", f"token:{player.car}"}


@some
@given(seeds)
def test_the_events_alone_tell_where_the_cards_and_the_tokens_are(seed):
    game = new_town(seed)
    seats = len(game.players)
    pile, held = deque(game.to_record()["deck"]), [set() for _ in range(seats)]
    position, jailed = [0] * seats, [False] * seats
    for _, happened in play(game, seed):
        for event in happened:
            match event:
                case events.Drew(_, card):
                    assert pile[0] == card
                    pile.rotate(-1)
                case events.CardKept(seat, card):
                    pile.remove(card)
                    held[seat].add(card)
                case events.CardPlayed(seat, card):
                    held[seat].remove(card)
                    pile.append(card)
                case events.Moved(seat, origin, space):
                    assert (position[seat], jailed[seat]) == (origin, False)
                    position[seat] = space
                case events.Jailed(seat) | events.LeftJail(seat):
                    assert position[seat] == JAIL
                    jailed[seat] = isinstance(event, events.Jailed)
        state = game.state.to_json()
        assert (state["position"], state["jailed"]) == (position, jailed)
        assert state["held"] == [*map(sorted, held)]


@some
@given(seeds, st.sampled_from(languages()))
def test_a_record_replays_to_the_same_game_and_every_event_has_a_sentence(seed, language):
    game = new_town(seed)
    list(play(game, seed))
    again = Game.from_record(game.to_record())
    assert (again.state, again.events) == (game.state, game.events)
    assert again.to_record() == game.to_record()
    narrator = Narrator(catalogue(language), game.players, game.state.edition)
    assert all(narrator.tell(event)[-1] in ".!?" for event in game.events)


@some
@given(seeds)
def test_a_state_does_not_depend_on_the_order_of_the_cards_not_yet_drawn(seed):
    game = new_town(seed)
    list(steps(game, seed, limit=12))
    record, drawn = game.to_record(), sum(isinstance(e, events.Drew) for e in game.events)
    record["deck"][drawn:] = record["deck"][drawn:][::-1]
    assert Game.from_record(record).state == game.state


def brought_by(happened):
    """A prospect's `brings`, `amount` and `owner`, read from what followed the move."""
    moved = next(n for n, event in enumerate(happened) if isinstance(event, events.Moved))
    match next(event for event in happened[moved + 1 :] if getattr(event, "reason", "") != "go"):
        case events.Paid(_, payee, _, owed, reason):
            return reason, owed, None if payee == "bank" else payee
        case events.NothingHappened(reason=reason):
            return reason, 0, None
        case other:
            return (
                {events.BoothPlaced: "free", events.Moved: "jail"}.get(type(other), "go"),
                0,
                None,
            )


def test_what_a_choice_is_said_to_bring_is_what_the_rules_then_do():
    met = set()
    for seed in range(120):
        game = new_town(seed)
        for _ in play(game, seed):
            state, seat = game.state, game.state.to_move
            if state.asks:
                more = [Choose(None)] * (state.asks == "step-or-card")
                assert game.legal_actions() == [*map(Choose, sorted({*state.choices})), *more]
            for space in state.choices:
                drive, (after, happened) = prospect(state, space), apply(game._table, Choose(space))
                assert (drive.brings, drive.amount, drive.owner) == brought_by(happened)
                assert (state.position[seat] + drive.steps) % 24 == space
                assert after.cash[seat] == max(0, state.cash[seat] + drive.gain)
                assert can_afford(state, drive) == (events.RanOut(seat) not in happened)
                met |= {drive.brings, ("jail-fee", drive.jail_fee), ("lap", drive.steps == 24)}
    assert met >= {("jail-fee", 1), ("lap", True), "go", "purchase", "free", "sale", "fee"}
    assert met >= {"double-fee", "own-amusement", "jail", "just-visiting", "free-parking"}
