from collections import Counter
from itertools import cycle, islice

from hypothesis import given
from hypothesis import strategies as st

from monopoly_junior import Booth, Choose, Game, Roll, events
from monopoly_junior.engine.game import record_of
from monopoly_junior.engine.narration import Narrator
from monopoly_junior.language.catalogue import catalogue, languages
from tests.strategies import new_games, steps

seeds = st.integers(0, 2**32)


@given(new_games(), seeds)
def test_money_moves_only_as_the_events_say_and_is_never_negative(game, seed):
    ledger = Counter(dict(enumerate(game.state.cash)))
    for _, happened in steps(game, seed):
        for paid in (event for event in happened if isinstance(event, events.Paid)):
            ledger[paid.payer] -= paid.amount
            ledger[paid.payee] += paid.amount
            assert paid.payer == "bank" or ledger[paid.payer] >= 0
        state = game.state
        assert state.cash == tuple(ledger[seat] for seat in range(len(state.cash)))
        assert state.loose_change == ledger["loose-change"]
        assert (0 in state.cash) == (state.bankrupt is not None)


@given(new_games(), seeds)
def test_booths_are_conserved(game, seed):
    dealt = game.state.booths_left
    for _ in steps(game, seed):
        placed, left = Counter(game.state.owners.values()), game.state.booths_left
        assert tuple(count + placed[seat] for seat, count in enumerate(left)) == dealt
        assert min(left) >= 0


@given(new_games(), seeds)
def test_cards_come_round_in_the_order_of_the_deck(game, seed):
    list(steps(game, seed))
    drawn = [event.card for event in game.events if isinstance(event, events.Drew)]
    assert drawn == list(islice(cycle(game.to_record()["deck"]), len(drawn)))


@given(new_games(), seeds)
def test_a_record_replays_to_the_same_game(game, seed):
    list(steps(game, seed))
    again = Game.from_record(game.to_record())
    assert (again.state, again.events) == (game.state, game.events)
    assert again.to_record() == game.to_record()


@given(new_games(), seeds)
def test_the_notes_always_add_up_to_the_cash(game, seed):
    for _ in steps(game, seed):
        state = game.state
        assert tuple(sum(game.notes(seat)) for seat in range(len(state.cash))) == state.cash
        assert sum(game.notes("loose-change")) == state.loose_change


@given(new_games(), seeds, st.sampled_from(languages()))
def test_every_event_has_a_finished_sentence(game, seed, language):
    narrator = Narrator(catalogue(language), game.players, game.state.edition)
    for _, happened in steps(game, seed):
        assert all(narrator.tell(event)[-1] in ".!?" for event in happened)


@given(new_games(), seeds)
def test_a_choice_says_what_it_asks_and_only_two_dice_cannot_be_declined(game, seed):
    for _ in steps(game, seed):
        state, legal = game.state, game.legal_actions()
        assert (state.asks is None) == (not state.choices)
        assert (state.asks == "purchase") == (state.price > 0)
        assert list(state.choices) == sorted(set(state.choices))
        if state.asks == "die":
            origin = state.position[state.to_move]
            assert {(space - origin) % 32 for space in state.choices} == set(state.dice)
            assert legal == [*map(Choose, state.choices)]
        elif state.asks:
            assert legal == [*map(Booth, state.choices), Booth(None)]


@given(new_games(), seeds)
def test_two_dice_play_as_one_die_that_shows_the_chosen_face(game, seed):
    record = game.to_record()
    rules = record.get("rules", {})
    one, two = (
        Game.from_record(record | {"rules": rules | {"two_dice": on}}, seed=seed)
        for on in (False, True)
    )
    for _, happened in steps(two, seed):
        for event in happened:
            match event:
                case events.OpeningRolled(_, face):
                    one.play(Roll(face))
                case events.Moved(_, origin, space, "roll"):
                    one.play(Roll((space - origin) % 32))
        if isinstance(last := record_of(two).actions[-1], Booth):
            one.play(last)
    of_dice = events.Rolled | events.DiceMatched | events.DiceOffered
    told = ([e for e in each.events if not isinstance(e, of_dice)] for each in (one, two))
    assert next(told) == next(told)
