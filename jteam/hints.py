"""The names that type annotations use. MicroPython has no `typing`, so there they are stand-ins.

MicroPython never evaluates an annotation, so a stand-in has only to serve as a base or an alias.
"""

import sys

TYPE_CHECKING = False
ON_MICROPYTHON = sys.implementation.name == "micropython"
if TYPE_CHECKING or not ON_MICROPYTHON:
    from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
    from typing import Generic, Literal, LiteralString, NotRequired, Protocol, SupportsFloat
    from typing import Any, Concatenate, ParamSpec, TypeAlias, TypedDict, TypeVar, TypeVarTuple
    from typing import Unpack
else:

    class _Hint:
        def __getitem__(self, *_: object, **named: object) -> type:
            return object

        __call__ = __getitem__

    Any = Callable = Generic = Iterable = Iterator = Literal = LiteralString = Mapping = _Hint()
    NotRequired = Sequence = SupportsFloat = TypeAlias = TypeVar = Generic
    Concatenate = ParamSpec = TypeVarTuple = Unpack = Generic
    Protocol = TypedDict = object

T = TypeVar("T")
