"""Names from `typing`, with stand-ins for MicroPython, which lacks that module.

MicroPython never evaluates annotations, so most stand-ins do nothing. They only have to work as a
base class or in a type alias.

Declare a type for saved data with the call `TypedDict("Name", {...})`, rather than as a class. This
lets `declarations` read the type's fields at run time, even on MicroPython.
"""

import sys

TYPE_CHECKING = False
ON_MICROPYTHON = sys.implementation.name == "micropython"
if TYPE_CHECKING or not ON_MICROPYTHON:
    from collections.abc import Callable, Generator, Iterable, Iterator, Mapping, Sequence
    from typing import Generic, Literal, LiteralString, NotRequired, Protocol, SupportsFloat
    from typing import Any, Concatenate, ParamSpec, TypeAlias, TypedDict, TypeVar, TypeVarTuple
    from typing import Annotated, Unpack, get_args, get_origin

    def declarations(typed_dict: Any) -> dict[str, tuple[object, bool]]:
        """Return each field's annotation in a `TypedDict`, and whether the field is required."""
        fields = {}
        for name, hint in typed_dict.__annotations__.items():
            is_required = get_origin(hint) is not NotRequired
            annotated = hint if is_required else get_args(hint)[0]
            fields[name] = (annotated.__metadata__[0], is_required)
        return fields
else:

    class _Hint:
        def __getitem__(self, *_: object, **named: object) -> type:
            return object

        __call__ = __getitem__

    class _Annotated:
        def __getitem__(self, type_and_annotation):
            return type_and_annotation[1], True

    class _NotRequired:
        def __getitem__(self, annotated):
            return annotated[0], False

    class TypedDict:
        """A stand-in that simply returns the dictionary of fields that it is called with."""

        def __new__(cls, name, fields):
            return fields

    def declarations(typed_dict):
        return typed_dict

    Annotated = _Annotated()
    NotRequired = _NotRequired()
    Any = Callable = Generic = Iterable = Iterator = Literal = LiteralString = Mapping = _Hint()
    Generator = Sequence = SupportsFloat = TypeAlias = TypeVar = Generic
    Concatenate = ParamSpec = TypeVarTuple = Unpack = Generic
    Protocol = object

T = TypeVar("T")
