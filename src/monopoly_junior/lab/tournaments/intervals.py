"""Intervals for a tournament's figures.

The games of one deal share their luck, so they are no independent trials. The deals are: each
figure is a mean of one value for each deal, and its interval comes from how those values spread.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from math import sqrt
from statistics import NormalDist
from typing import NamedTuple

from monopoly_junior.lab.figures import Interval

RISK = 0.05


class Estimate(NamedTuple):
    value: float
    interval: Interval


@dataclass(frozen=True)
class Sums:
    """Of two bots' wins in each deal, x and y. Whole numbers, so that they add up exactly."""

    deals: int = 0
    x: int = 0
    y: int = 0
    xx: int = 0
    xy: int = 0
    yy: int = 0

    def __add__(self, other: "Sums") -> "Sums":
        return Sums(*(own + getattr(other, key) for key, own in vars(self).items()))

    def swapped(self) -> "Sums":
        return Sums(self.deals, self.y, self.x, self.yy, self.xy, self.xx)

    def mean(self, of_x: float, of_y: float, limits: Sequence[float], claims: int = 1) -> Estimate:
        """Of `of_x * x + of_y * y`, which lies within `limits` in any deal.

        This is Agresti and Coull's interval, for any bounded value: a few made-up deals at each
        limit keep it honest where the real ones have all come out alike so far. It is widened so
        that so many `claims` all hold at once, by Bonferroni's rule.
        """
        total = of_x * self.x + of_y * self.y
        squares = of_x**2 * self.xx + 2 * of_x * of_y * self.xy + of_y**2 * self.yy
        value, (least, most) = total / self.deals, limits
        z = NormalDist().inv_cdf(1 - RISK / 2 / claims)
        made_up, deals = z**2 / 2, self.deals + z**2
        middle = (total + made_up * (least + most)) / deals
        variance = (squares + made_up * (least**2 + most**2)) / deals - middle**2
        reach = z * sqrt(max(variance, 0) / deals)
        low, high = max(least, middle - reach), min(most, middle + reach)
        return Estimate(value, (min(low, value), max(high, value)))

    def share(self, most: int) -> Estimate | None:
        """x's share of x + y, which is at most `most` in a deal. None if neither ever won."""
        if not (both := self.x + self.y):
            return None
        # The delta method: how far x is off its share in each deal, over the mean of x + y.
        share = self.x / both
        off = self.mean(1 - share, -share, (-share * most, (1 - share) * most)).interval
        low, high = (share + end * self.deals / both for end in off)
        return Estimate(share, (max(0.0, min(low, share)), min(1.0, max(high, share))))
