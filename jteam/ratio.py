"""The exact fraction that `Chance` is built on. MicroPython cannot import this module."""

import operator
from collections.abc import Callable
from fractions import Fraction
from typing import TypeVar, cast

__all__ = ["Fraction", "Ratio"]

Method = TypeVar("Method", bound=Callable[..., object])


def _giving_ratio(method: Method) -> Method:
    """Wrap a `Fraction` operator, such as `__add__`, to return a `Ratio` and not a `Fraction`."""

    def apply(*operands: object) -> object:
        result = method(*operands)
        return Ratio(result) if isinstance(result, Fraction) else result

    return cast(Method, apply)


def _comparing(compare: Callable[[float, float], bool], exactly: Method) -> Method:
    """Return a comparison method for `Ratio`, such as its `__eq__`.

    If the other value is a float, the method converts the ratio to a float and calls `compare`.
    Otherwise it calls `exactly`, which is the matching method of `Fraction`.
    """

    def apply(ratio: Fraction, other: object) -> object:
        if isinstance(other, float):
            return compare(float(ratio), other)
        return exactly(ratio, other)

    return cast(Method, apply)


class Ratio(Fraction):
    """A `Fraction` that can be compared, rounded and formatted like a float.

    For example, `Ratio(1, 6) == 1 / 6` is true. With a plain `Fraction` it is false, because no
    float is exactly a sixth.
    """

    __add__ = _giving_ratio(Fraction.__add__)
    __radd__ = _giving_ratio(Fraction.__radd__)
    __sub__ = _giving_ratio(Fraction.__sub__)
    __rsub__ = _giving_ratio(Fraction.__rsub__)
    __mul__ = _giving_ratio(Fraction.__mul__)
    __rmul__ = _giving_ratio(Fraction.__rmul__)
    __truediv__ = _giving_ratio(Fraction.__truediv__)
    __rtruediv__ = _giving_ratio(Fraction.__rtruediv__)
    __mod__ = _giving_ratio(Fraction.__mod__)
    __rmod__ = _giving_ratio(Fraction.__rmod__)
    __pow__ = _giving_ratio(Fraction.__pow__)
    __pos__ = _giving_ratio(Fraction.__pos__)
    __neg__ = _giving_ratio(Fraction.__neg__)
    __abs__ = _giving_ratio(Fraction.__abs__)

    __eq__ = _comparing(operator.eq, Fraction.__eq__)
    __lt__ = _comparing(operator.lt, Fraction.__lt__)
    __le__ = _comparing(operator.le, Fraction.__le__)
    __gt__ = _comparing(operator.gt, Fraction.__gt__)
    __ge__ = _comparing(operator.ge, Fraction.__ge__)

    def __hash__(self) -> int:  # type: ignore[override]
        # Python hashes 1 / 6 and Fraction(1, 6) differently, so only one of them can be matched.
        return hash(self.numerator if self.denominator == 1 else float(self))

    def __round__(self, places: int | None = None) -> float:  # type: ignore[override]
        if places is None:
            return super().__round__()
        return float(super().__round__(places))

    def __format__(self, spec: str) -> str:
        """Format as a float if the format asks for decimals, or else as text such as "1/6"."""
        asks_for_decimals = "." in spec or spec.endswith(tuple("eEfFgGn%"))
        if asks_for_decimals:
            return format(float(self), spec)
        return format(str(self), spec)
