"""Checks JSON against a shape: a field, a dict of shapes, a `Keyed` or a `Listed`."""

from jteam import parsing
from jteam.fields import Field
from jteam.hints import Callable, TypeAlias

Shape: TypeAlias = "Field[object] | Parts | Keyed | Optional | Checked"
Parts: TypeAlias = "dict[str, Shape]"

_ID_LETTERS = "abcdefghijklmnopqrstuvwxyz0123456789_"


class Later:
    """A shape that is looked up by its `name` only when there is a record to check."""

    def __init__(self, look_up: Callable[[str], Shape], name: str) -> None:
        self.look_up, self.name = look_up, name


class Keyed:
    """Records of one shape, by id."""

    def __init__(self, what: str, shape: "Shape | Later", most: int) -> None:
        self.what, self._shape, self.most = what, shape, most

    def shape(self) -> Shape:
        if isinstance(self._shape, Later):
            self._shape = self._shape.look_up(self._shape.name)
        return self._shape


class Listed(Keyed):
    """Values of one shape, in order."""


class Optional:
    """A part that a record may leave out."""

    def __init__(self, shape: Shape) -> None:
        self._shape = shape

    def check(self, value: object) -> None:
        check(self._shape, value)


class Checked:
    """A part that a function checks."""

    def __init__(self, check: Callable[[object], None]) -> None:
        self.check = check


class ShapeError(ValueError):
    """Its arguments are the cause, then the keys that lead to it."""


def check(shape: Shape, value: object, known: object = None) -> None:
    """Refuse a value of another shape. Parts that it shares with `known` are taken as sound."""
    if value is None:
        raise ValueError("It is missing.")
    if not isinstance(shape, (dict, Keyed)):
        shape.check(value)
        return
    sound, keyed = known if isinstance(known, dict) else {}, isinstance(shape, Keyed)
    for key, part_shape, part in _parts(shape, value):
        old = sound.get(key)
        if part is None or (part is not old and not (type(part) is str and part == old)):
            if keyed:
                checked_id(key)
            try:
                check(part_shape, part, old)
            except ValueError as error:
                raise ShapeError(error.args[0], key, *error.args[1:]) from None


def fits(shape: Shape, value: object) -> bool:
    try:
        check(shape, value)
    except ValueError:
        return False
    return True


def checked_id(key: str) -> str:
    if not 0 < len(key) <= 32 or key.strip(_ID_LETTERS):
        raise ValueError(f"{parsing.quoted(key)} is not an id.")
    return key


def _parts(shape: "Parts | Keyed", value: object) -> list[tuple[str, Shape, object]]:
    if isinstance(shape, Listed):
        if not isinstance(value, list):
            raise ValueError("It should be a list.")
        value = {str(index): part for index, part in enumerate(value)}
    if not isinstance(value, dict):
        raise ValueError("It should be a record.")
    if isinstance(shape, Keyed):
        if len(value) > shape.most:
            raise ValueError(f"There is room for {shape.most:,} {shape.what}, not {len(value):,}.")
        return [(key, shape.shape(), part) for key, part in value.items()]
    unknown = [key for key in value if key not in shape]
    if unknown:
        raise ValueError(f"It has an unknown part, {parsing.quoted(min(unknown))}.")
    wanted = [key for key in shape if key in value or not isinstance(shape[key], Optional)]
    return [(key, shape[key], value.get(key)) for key in sorted(wanted)]


def explain(error: ValueError) -> str:
    """The cause of a refusal, and where in the document it lies."""
    cause = str(error.args[0])
    return f"{cause} (At {'/'.join(error.args[1:])}.)" if error.args[1:] else cause


def known_parts(shape: Shape, value: object) -> object:
    """`value` without the parts that `shape` does not have."""
    if isinstance(value, dict) and isinstance(shape, dict):
        return {key: known_parts(shape[key], value[key]) for key in value if key in shape}
    if isinstance(value, dict) and isinstance(shape, Keyed):
        return {key: known_parts(shape.shape(), part) for key, part in value.items()}
    return value
