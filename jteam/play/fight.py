"""Who is in the fight, how they fight, and who is paired with whom."""

from jteam import janus, limits, parsing, words
from jteam.hints import Sequence
from jteam.janus.stats import KNIFE_FIGHT
from jteam.play import condition, names, party, records
from jteam.play.facts import Fact, Played
from jteam.play.records import CALL, Campaign, Fighter, Pairing, Role, found, in_order, without
from jteam.working import Term, Working

ROLES: tuple[Role, Role] = ("attack", "defence")
_UNPLAYED: Pairing = {"order": 0, "a": "", "b": "", "single": False, "holder": "none", "round": 1,
    "latest": []}  # fmt: skip


def _with_fighter(campaign: Campaign, key: str, fighter: Fighter) -> Campaign:
    return campaign | {"fighters": campaign["fighters"] | {key: fighter}}


def with_pairing(campaign: Campaign, key: str, pairing: Pairing) -> Campaign:
    return campaign | {"pairings": campaign["pairings"] | {key: pairing}}


def _newcomer(campaign: Campaign, modifier: int) -> Fighter:
    stance: records.Stance = {"call": CALL.show(KNIFE_FIGHT), "skill": "", "modifier": modifier}
    return {"order": records.next_order(campaign["fighters"]), "attack": stance, "defence": stance}


def join(campaign: Campaign, *keys: str) -> Played:
    """Bring saved characters into the fight."""
    for key in keys:
        party.sheet_of(campaign, key)
        if key in campaign["fighters"]:
            raise ValueError(f"{names.janus(campaign)[key]} is in the fight already.")
        campaign = _with_fighter(campaign, key, _newcomer(campaign, 0))
    facts = [Fact(f"{names.janus(campaign)[key]} joins the fight", who=[key]) for key in keys]
    return Played(campaign, *facts, label="Everyone joins the fight" if len(keys) > 1 else "")


def add_fighter(campaign: Campaign, name: str, modifier: int, seed: str = "") -> Played:
    """Bring in someone who has no sheet, only a name and a modifier."""
    fighter, name = _newcomer(campaign, limits.modifier(modifier)), records.NAME.check(name)
    key = records.free_id(seed, campaign["fighters"], campaign["characters"], name=name)
    after = _with_fighter(campaign, key, fighter | {"name": name, "wounds": 0})
    return Played(after, Fact(f"{names.janus(after)[key]} joins the fight"), key=key)


def rename(campaign: Campaign, key: str, name: str) -> Played:
    """Rename a fighter."""
    fighter, called = found(campaign["fighters"], key), names.janus(campaign)
    if key in campaign["characters"]:
        return party.rename(campaign, key, name)
    fighter = fighter | {"name": names.for_rename(name, key, called)}
    fact = Fact(names.renamed(called[key], fighter["name"]))
    return Played(_with_fighter(campaign, key, fighter), fact)


def leave(campaign: Campaign, key: str) -> Played:
    """Take a fighter out of the fight, and out of their pairings."""
    found(campaign["fighters"], key)
    fact = Fact(f"{names.janus(campaign)[key]} leaves the fight")
    return Played(party.out_of_fight(campaign, key), fact)


def end(campaign: Campaign) -> Played:
    """End the fight. Wounds stay on the sheets."""
    return Played(campaign | {"fighters": {}, "pairings": {}}, Fact("End the fight"))


def _stance(campaign: Campaign, key: str, role: Role) -> records.Stance:
    return found(campaign["fighters"], key)[parsing.choice("The role", role, ROLES)]


def _taken(campaign: Campaign, key: str, role: Role, chosen: records.Stance, what: str) -> Played:
    fighter = campaign["fighters"][key].copy()
    fighter[parsing.choice("The role", role, ROLES)] = chosen
    fact = Fact(f"{names.janus(campaign)[key]}’s {role}: {what}")
    return Played(_with_fighter(campaign, key, fighter), fact)


def set_call(campaign: Campaign, key: str, role: Role, call: str | Sequence[str]) -> Played:
    """Change the call for a fighter's "attack" or "defence"."""
    chosen = _stance(campaign, key, role) | {"call": CALL.show(janus.parse_call(call))}
    return _taken(campaign, key, role, chosen, chosen["call"])


def set_skill(campaign: Campaign, key: str, role: Role, skill: str) -> Played:
    """Change the skill, by id, for a fighter's "attack" or "defence". "" is none."""
    sheet, chosen = party.sheet_of(campaign, key), _stance(campaign, key, role) | {"skill": skill}
    what = "no skill" if skill == "" else party.skill_of(sheet, skill)["name"]
    return _taken(campaign, key, role, chosen, what)


def set_modifier(campaign: Campaign, key: str, role: Role, modifier: int) -> Played:
    """Change what a fighter adds by hand to "attack" or "defence"."""
    chosen = _stance(campaign, key, role) | {"modifier": limits.modifier(modifier)}
    return _taken(campaign, key, role, chosen, "modifier " + words.signed(modifier))


def stance(campaign: Campaign, key: str, role: Role) -> Working:
    """A fighter's modifier for "attack" or "defence", before wounds."""
    chosen = found(campaign["fighters"], key)[role]
    if key not in campaign["characters"]:
        return Working([Term("Modifier", chosen["modifier"])])
    xp = party.xp_in(campaign["characters"][key], chosen["skill"])
    working = party.modifier(campaign, key, CALL.parse(chosen["call"]), xp, count_wounds=False)
    if not chosen["modifier"]:
        return working
    total = max(-limits.MODIFIER, min(limits.MODIFIER, working.total + chosen["modifier"]))
    return Working(working.terms + (Term("By hand", total - working.total),), working.rulings)


def title(campaign: Campaign, pairing: Pairing) -> str:
    called = names.janus(campaign)
    verb = "attacks" if pairing["single"] else "v"
    return f"{called[pairing['a']]} {verb} {called[pairing['b']]}"


def able(campaign: Campaign) -> list[str]:
    """The fighters who can be paired."""
    everyone = in_order(campaign["fighters"])
    return [key for key, _ in everyone if not condition.out_of_action(campaign, key)]


def likely_pair(campaign: Campaign, first: str = "") -> tuple[str, str] | None:
    """Someone who is free (or `first`) and a likely foe, or None without two who can act."""
    ready = able(campaign)
    if len(ready) < 2:
        return None
    foes: dict[str, list[str]] = {key: [] for key in ready}
    for pairing in campaign["pairings"].values():
        if not pairing["single"] and pairing["a"] in foes and pairing["b"] in foes:
            foes[pairing["a"]].append(pairing["b"])
            foes[pairing["b"]].append(pairing["a"])
    if first not in foes:
        first = min([(len(foes[key]), n, key) for n, key in enumerate(ready)])[2]
    players = {key for key, sheet in campaign["characters"].items() if sheet["side"] == "player"}
    others = [(n, key) for n, key in enumerate(ready) if key != first]
    met, side = foes[first], first in players
    ranked = [(key in met, (key in players) == side, len(foes[key]), n, key) for n, key in others]
    return first, min(ranked)[4]


def pair(campaign: Campaign, a: str, b: str, single: bool = False) -> Played:
    """Pair two fighters who can act. In a `single` attack, `a` strikes and `b` does not answer."""
    found(campaign["fighters"], a), found(campaign["fighters"], b)
    condition.check_may_roll(campaign, a, b)
    first, second = names.janus(campaign)[a], names.janus(campaign)[b]
    same = [(a, b)] if parsing.of_kind("single", single, bool) else [(a, b), (b, a)]
    kept = {}
    for key, old in campaign["pairings"].items():
        sides = (old["a"], old["b"])
        if old["single"] == single and sides in same:
            raise ValueError(f"{first} and {second} are paired already.")
        # A winner who takes on someone new has no more use for the pairing that is over.
        involved = a in sides or b in sides
        if not (involved and any(condition.out_of_action(campaign, side) for side in sides)):
            kept[key] = old
    key = records.free_id(f"{a} {b} {single}", kept)
    pairing = _UNPLAYED | {"order": records.next_order(kept), "a": a, "b": b, "single": single}
    kept[key] = pairing | {"holder": "a" if single else "none"}
    fact = Fact(f"{first} takes aim at {second}" if single else f"Pair {first} with {second}")
    return Played(campaign | {"pairings": kept}, fact, key=key)


def unpair(campaign: Campaign, key: str) -> Played:
    """End a pairing."""
    pairing, called = found(campaign["pairings"], key), names.janus(campaign)
    fact = Fact(f"Unpair {called[pairing['a']]} and {called[pairing['b']]}")
    return Played(campaign | {"pairings": without(campaign["pairings"], key)}, fact)


def set_initiative(campaign: Campaign, key: str, holder: records.Holder) -> Played:
    """Give a pairing's initiative to "a", "b" or "none" by hand, which restarts its round."""
    pairing = found(campaign["pairings"], key) | {"holder": records.HOLDER.check(holder)}
    if pairing["single"]:
        raise ValueError("A single attack has no initiative.")
    pairing.pop("opening", None)
    who = "nobody" if holder == "none" else names.janus(campaign)[pairing[holder]]
    fact = Fact(f"{title(campaign, pairing)}: {who} has the initiative")
    return Played(with_pairing(campaign, key, pairing), fact)
