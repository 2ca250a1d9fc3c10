"""How often a child at Change has change to work out, in the turns that she pays in."""

from random import Random

from monopoly_junior.engine import banknotes
from monopoly_junior.engine.bots import BOTS, bot_action
from monopoly_junior.engine.editions import reader
from monopoly_junior.engine.record import new_setup
from monopoly_junior.engine.rules.step import apply
from monopoly_junior.engine.rules.table import set_table
from monopoly_junior.events import Paid

GAMES, ROUNDS = 300, 30


def share_with_change(games: int, players: int, with_purse: bool, careful: bool = False) -> float:
    """She lays notes at random until they are enough. If `careful`, she pays as near as she can."""
    edition, turns = reader.built_in("classic"), dict[tuple[int, int], bool]()
    for seed in range(games):
        luck, hand = Random(seed), Random(-seed - 1)
        table = set_table(new_setup(edition, {"closing_round": ROUNDS}, players, luck))
        wallets = banknotes.deal(table.cash)
        while not table.ending:
            turn = seed, table.turns
            table, events = apply(table, bot_action(BOTS["gentle"], table, luck))
            for paid in (event for event in events if isinstance(event, Paid)):
                if paid.payer != 0 or not paid.amount:
                    wallets, _ = banknotes.settle(wallets, paid)
                    continue
                held = wallets.seats[0]
                held = (with_purse and banknotes.purse_for_change(held, paid.amount)) or held
                laid = _laid(held, paid.amount, None if careful else hand)
                wallets, handover = banknotes.settle(wallets, paid, laid)
                turns[turn] = turns.get(turn) or bool(handover.change)
    return sum(turns.values()) / len(turns)


def _laid(wallet: banknotes.Wallet, amount: int, hand: Random | None) -> list[int]:
    if not hand:
        return [*banknotes.best_notes(wallet, amount)]
    notes, laid = [*banknotes.notes_in(wallet)], list[int]()
    while sum(laid) < amount:
        laid.append(notes.pop(hand.randrange(len(notes))))
    return laid


if __name__ == "__main__":
    for players in 2, 4:
        for careful in True, False:
            wallet, purse = (share_with_change(GAMES, players, p, careful) for p in (False, True))
            manner = "carefully" if careful else "at random"
            print(f"{players} players, paying {manner}: wallet {wallet:.0%}, purse {purse:.0%}")
