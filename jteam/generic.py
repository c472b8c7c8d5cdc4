"""`Generic[T]` as a base class, which MicroPython lacks. At run time it is just `object`."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Generic as Generic
    from typing import TypeVar

    T = TypeVar("T")
    T_co = TypeVar("T_co", covariant=True)
    Word = TypeVar("Word", bound=str)
else:
    T = T_co = Word = None
    Generic = {None: object}
