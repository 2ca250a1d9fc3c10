"""Each game's own random numbers, from SplitMix64. The kernel draws the very same ones.

A game's luck depends only on the seed and the game's number, so it cannot matter who plays it.
"""

from collections.abc import Iterator
from hashlib import sha256
from itertools import chain
from random import Random
from struct import Struct

from monopoly_junior.engine.rules.actions import DIE_FACES

STEP = 0x9E3779B97F4A7C15
FIRST_MIX, SECOND_MIX = 0xBF58476D1CE4E5B9, 0x94D049BB133111EB
_WORD = 2**64 - 1

# Python takes little longer over one long number than over a short one. So a block of words is
# mixed at once, side by side in one number. Each has 128 bits, which is room for a product.
_BLOCK = 32
_BLOCK_OF_WORDS = Struct("<" + "Q8x" * _BLOCK)
_ONES = sum(1 << 128 * place for place in range(_BLOCK))
_STEPS = sum(STEP * (place + 1) << 128 * place for place in range(_BLOCK))
_WORDS, _HALVES = _WORD * _ONES, (_WORD >> 32) * _ONES


def key_of(seed: int) -> int:
    """Any whole number can be a seed, and neighbouring seeds share no games."""
    return int.from_bytes(sha256(hex(seed).encode()).digest()[:8])


def _blocks(state: int) -> Iterator[int]:
    while True:
        words = ((state & _WORD) * _ONES + _STEPS) & _WORDS
        words = ((words ^ words >> 30) & _WORDS) * FIRST_MIX & _WORDS
        words = ((words ^ words >> 27) & _WORDS) * SECOND_MIX & _WORDS
        yield (words ^ words >> 31) & _WORDS
        state += _BLOCK * STEP


def _one_by_one(blocks: Iterator[int]) -> Iterator[int]:
    size, unpack = _BLOCK_OF_WORDS.size, _BLOCK_OF_WORDS.unpack
    return chain.from_iterable(unpack(block.to_bytes(size, "little")) for block in blocks)


def _words(state: int) -> Iterator[int]:
    return _one_by_one(_blocks(state))


def _faces(state: int) -> Iterator[int]:
    """As `Luck.below` would draw them, but counted from 1."""
    scaled = ((words >> 32 & _HALVES) * DIE_FACES for words in _blocks(state))
    return _one_by_one((block >> 32 & _HALVES) + _ONES for block in scaled)


class Luck(Random):
    """The die's `faces` are a stream to themselves, so no bot's use of luck alters a roll."""

    def begin_game(self, key: int, number: int) -> None:
        starts = _words(key + 2 * number * STEP)
        self.faces, self._words = _faces(next(starts)), _words(next(starts))
        self.gauss_next = None

    def below(self, count: int) -> int:
        return (next(self._words) >> 32) * count >> 32

    def random(self) -> float:
        return (next(self._words) >> 11) / 2**53

    def getrandbits(self, k: int, /) -> int:
        bits = 0
        for _ in range(-(-k // 64)):
            bits = bits << 64 | next(self._words)
        return bits >> -k % 64
