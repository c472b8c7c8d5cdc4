"""The shape of a house rule, and of gear."""

from jteam.fields import Choice, Flag
from jteam.play.house_kinds import GAME, KINDS
from jteam.play.records import ORDER
from jteam.storage import shapes
from jteam.storage.shapes import Parts

_KIND = Choice("The kind of house rule", [(kind, kind) for kind in sorted(KINDS)])


def _shape(kind: str, own: Parts) -> Parts:
    own.update(KINDS[kind].fields)
    return own | {"order": ORDER}


def check_rule(rule: object) -> None:
    kind = _KIND.check(rule.get("kind") if isinstance(rule, dict) else None)
    game = Choice(GAME.label, [each for each in GAME.options if KINDS[kind].game in ("", each[0])])
    shapes.check(_shape(kind, {"kind": _KIND, "game": game}), rule)


def check_gear(item: object) -> None:
    shapes.check(_shape("modifier", {"in_use": Flag("In use")}), item)
