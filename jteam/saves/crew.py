"""Space Crew's people, their ship, and the choices and rolls that they owe."""

from jteam import limits, spacecrew
from jteam.saves import document
from jteam.spacecrew import moves, suffering

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from jteam.dice import Roll
    from jteam.rulings import Rulings
    from jteam.saves.draft import Draft
    from jteam.saves.shapes import Record

    # A complication's name, and the shares by id, starting with the one who made the move.
    Pick = tuple[str, list[tuple[str, int]]]


def add(draft: "Draft", name: str, npc: bool, stats: dict[str, int], credit: int) -> str:
    member = {"name": name, "npc": npc, "gone": False, "stats": stats, "credit": credit}
    draft.log(f"Add {name}", [f"Credit {credit:,}"])
    return draft.add(("crew",), document.changed(member, harm=0, stress=0, jaded=0, notes=""))


def _forget_what_is_due(draft: "Draft", key: str) -> None:
    for collection in ("choices", "owed"):
        draft.remove_where(collection, ("member",), key)


def delete(draft: "Draft", key: str) -> None:
    draft.log(f"Delete {draft.get('crew', key, 'name')}")
    _forget_what_is_due(draft, key)
    draft.put(("crew", key), None)


def aboard(save: "Record") -> "list[tuple[str, Record]]":
    return [(key, member) for key, member in document.in_order(save["crew"]) if not member["gone"]]


def answers_for_npcs(save: "Record", key: str) -> bool:
    return key == leader(save) and any(member["npc"] for _, member in aboard(save))


def leader(save: "Record") -> str:
    """Whoever answers for the crew: the first player character, until the table names another."""
    players = [key for key, member in aboard(save) if not member["npc"]]
    return (
        str(save["ship"]["leader"]) if save["ship"]["leader"] in players else "".join(players[:1])
    )


def modifier(save: "Record", key: str, move: str, rulings: "Rulings") -> int:
    adds = spacecrew.MOVES[move].adds(rulings)
    if adds == moves.CREW_SIZE:
        return min(moves.crew_size(len(aboard(save))), limits.MODIFIER)
    return int(save["crew"][key]["stats"][adds.lower()])


def owe_if_due(
    draft: "Draft", key: str, track: str, before: int, gain: int, rulings: "Rulings"
) -> list[str]:
    if not spacecrew.owes_roll(track, before, gain, rulings):
        return []
    move = moves.SUFFERING[track].name
    draft.add(("owed",), {"member": key, "move": move})
    return [f"{draft.get('crew', key, 'name')} owes a {spacecrew.MOVES[move].title} roll."]


def change(draft: "Draft", key: str, part: str, by: int) -> str:
    """Add to a track or to credit, and say so."""
    member = draft.get("crew", key)
    draft.put(("crew", key, part), member[part] + by)
    return f"{member['name']}: {part} {member[part]:,} → {member[part] + by:,}"


def pay(draft: "Draft", key: str, price: int) -> str:
    member = draft.get("crew", key)
    if price > member["credit"]:
        raise ValueError(f"{member['name']} has {member['credit']:,} credit and needs {price}.")
    return change(draft, key, "credit", -price)


def make_move(
    draft: "Draft", key: str, name: str, added: int, rolled: "Roll", rulings: "Rulings"
) -> "tuple[spacecrew.MoveResult, list[str]]":
    """Resolve a move, settle one such roll if it is owed, and return what followed from it."""
    member = draft.get("crew", key)
    result = spacecrew.move(name, added, rolled, rulings)
    outcome = result.outcome
    for due, owed in document.in_order(draft.save["owed"]):
        if (owed["member"], owed["move"]) == (key, name):
            draft.put(("owed", due), None)
            break
    followed = []
    if outcome.erases and member[outcome.erases]:
        followed.append(change(draft, key, outcome.erases, -1))
    if outcome.loses == "life":
        draft.put(("crew", key, "gone"), True)
        _forget_what_is_due(draft, key)
    if outcome.loses == "ship":
        draft.put(("ship", "state"), "wrecked")
    elif name == "docking" and draft.save["ship"]["state"] == "damaged":
        draft.put(("ship", "state"), "sound")
        followed.append("That was the docking that the ship's damage called for.")
    if outcome.picks:
        draft.add(("choices",), {"member": key, "move": name})
    return result, followed


def suffer(draft: "Draft", picks: "Sequence[Pick]", rulings: "Rulings") -> list[str]:
    """Apply each complication whole, queue the rolls that it causes, and say what happened."""
    spacecrew.check_picks([name for name, _ in picks], rulings)
    lines = []
    for name, shares in picks:
        picked = spacecrew.COMPLICATIONS[name]
        lines.append(picked.text)
        if name == "ship" and draft.save["ship"]["state"] == "sound":
            draft.put(("ship", "state"), "damaged")
        gains = spacecrew.gains(name, [share for _, share in shares])
        for (key, _), gain in zip(shares, gains):
            if gain:
                before = draft.get("crew", key, picked.track)
                lines.append(change(draft, key, picked.track, gain))
                lines += owe_if_due(draft, key, picked.track, before, gain, rulings)
    return lines


def heal(draft: "Draft", key: str, points: dict[str, int]) -> list[str]:
    member = draft.get("crew", key)
    for track in suffering.TRACKS:
        if points[track] > member[track]:
            raise ValueError(f"{member['name']} has only {member[track]} {track} to heal.")
    if not any(points.values()):
        raise ValueError("Choose something to heal.")
    price = spacecrew.healing(**points).credit
    lines = [pay(draft, key, price)] if price else []
    healed = [track for track in suffering.TRACKS if points[track]]
    return lines + [change(draft, key, track, -points[track]) for track in healed]
