"""Fighters and their pairings.

A fighter with a sheet has the same id as that character, whose name and wounds stay on the sheet.
"""

from jteam import janus, limits
from jteam.janus.stats import KNIFE_FIGHT
from jteam.saves import document, party
from jteam.working import Term, Working

TYPE_CHECKING = False
if TYPE_CHECKING:
    from jteam.dice import Roll
    from jteam.rulings import Rulings
    from jteam.saves.draft import Draft
    from jteam.saves.shapes import Record


def home(save: "Record", key: str) -> tuple[str, str]:
    """The path of the record that holds a fighter's name and wounds."""
    return ("characters" if key in save["characters"] else "fighters", key)


def person(save: "Record", key: str) -> "Record":
    found: Record = save[home(save, key)[0]][key]
    return found


def _stances(modifier: int) -> "Record":
    stance = {"call": ", ".join(KNIFE_FIGHT), "skill": "", "modifier": modifier}
    return {"attack": stance, "defence": stance}


def join(draft: "Draft", character: str) -> None:
    draft.log(f"{draft.get('characters', character, 'name')} joins the fight")
    draft.add(("fighters",), _stances(0), character)


def join_ad_hoc(draft: "Draft", name: str, modifier: int) -> str:
    draft.log(f"{name} joins the fight")
    return draft.add(("fighters",), document.changed(_stances(modifier), name=name, wounds=0))


def leave(draft: "Draft", key: str) -> None:
    draft.get("fighters", key)
    draft.log(f"{person(draft.save, key)['name']} leaves the fight")
    draft.remove_where("pairings", ("a", "b"), key)
    draft.put(("fighters", key), None)


def pair(draft: "Draft", a: str, b: str, single: bool) -> str:
    if a == b:
        raise ValueError("Pick two different fighters.")
    for side in (a, b):
        draft.get("fighters", side)
    # A winner who takes on someone new has no more use for the pairing that is over.
    for key, old in draft.save["pairings"].items():
        sides = (old["a"], old["b"])
        if (a in sides or b in sides) and any(out_of_action(draft.save, side) for side in sides):
            draft.put(("pairings", key), None)
    pairing = {"a": a, "b": b, "single": single, "round": 1, "told": []}
    pairing["holder"] = "a" if single else "none"
    first, second = person(draft.save, a)["name"], person(draft.save, b)["name"]
    draft.log(f"{first} takes aim at {second}" if single else f"Pair {first} with {second}")
    return draft.add(("pairings",), pairing)


def stance(save: "Record", key: str, which: str, rulings: "Rulings") -> Working:
    """A fighter's "attack" or "defence" modifier, before wounds."""
    chosen = save["fighters"][key][which]
    sheet = save["characters"].get(key)
    if sheet is None:
        return Working([Term("Modifier", chosen["modifier"])])
    xp = party.xp_in(sheet, chosen["skill"])
    working = party.modifier(sheet, chosen["call"], xp, rulings, wounded=False)
    if not chosen["modifier"]:
        return working
    total = max(-limits.MODIFIER, min(limits.MODIFIER, working.total + chosen["modifier"]))
    return Working(working.terms + (Term("By hand", total - working.total),), working.rulings)


def out_of_action(save: "Record", key: str) -> str:
    return party.out_of_action(person(save, key))


def fighter(save: "Record", key: str, rulings: "Rulings") -> janus.Fighter:
    return janus.Fighter(
        stance(save, key, "attack", rulings).total,
        stance(save, key, "defence", rulings).total,
        person(save, key)["wounds"],
        out_of_action(save, key) == "unconscious",
    )


def present(save: "Record", pairing: "Record", rulings: "Rulings") -> janus.Fight:
    return janus.Fight(
        fighter(save, pairing["a"], rulings),
        fighter(save, pairing["b"], rulings),
        None if pairing["holder"] == "none" else pairing["holder"],
        pairing.get("opening"),
        pairing["round"],
    )


def play(
    draft: "Draft", key: str, rolls: "dict[str, Roll]", rulings: "Rulings"
) -> "tuple[janus.Fight, janus.Contest, janus.Fight]":
    """Make a pairing's next opposed roll. Returns the fight before, it, and the fight after."""
    pairing = draft.get("pairings", key)
    before = present(draft.save, pairing, rulings)
    after, rolled = before.play(rolls["a"], rolls["b"])
    for side, hurt in (("a", after.a), ("b", after.b)):
        draft.put(home(draft.save, pairing[side]) + ("wounds",), hurt.boxes)
    if not pairing["single"]:
        draft.put(("pairings", key, "holder"), after.holder or "none")
        draft.put(("pairings", key, "opening"), after.opening)
        draft.put(("pairings", key, "round"), after.round_number)
    return before, rolled, after
