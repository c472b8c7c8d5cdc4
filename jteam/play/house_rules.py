"""Writing a campaign's house rules."""

from jteam import limits, parsing
from jteam.hints import Mapping, Sequence
from jteam.play import house_lookup, house_rule_kinds, move_modifiers, records, switches
from jteam.play.common_records import Game
from jteam.play.facts import Fact, Played
from jteam.play.house_records import ANSWER, GAME, HouseRule
from jteam.play.house_rule_kinds import KINDS
from jteam.play.records import Campaign, require, without
from jteam.rulings import RULINGS


def _with(
    campaign: Campaign, key: str, rule: HouseRule, what: str, effects: Sequence[str] = ()
) -> Played:
    """Its fact has the lines that are new, and then any `effects` on the rest of the campaign."""
    old = house_rule_kinds.described(campaign["house"][key]) if key in campaign["house"] else []
    lines = [line for line in house_rule_kinds.described(rule) if line not in old]
    fact = Fact(f"{KINDS[rule['kind']].title}{what}: {rule['name']}", lines + list(effects))
    after = campaign | {"house": campaign["house"] | {key: rule}}
    limits.within("The number of house rules", len(after["house"]), 0, limits.HOUSE_RULES)
    limits.within(
        "The number of modifiers",
        len(house_lookup.offered_modifiers(after, rule["game"])),
        0,
        limits.BONUSES,
    )
    return Played(after, fact, key=key)


def _checked(kind: str, given: Mapping[str, object]) -> dict[str, object]:
    fields, known = KINDS[kind].fields, KINDS[kind].order
    named = parsing.of_kind("The fields", given, dict).items()
    return {
        name: fields[parsing.choice("A field", name, known)].check(each) for name, each in named
    }


def add(
    campaign: Campaign, game: Game, kind: str, given: Mapping[str, object], seed: str = ""
) -> Played:
    """Add a "rule", a "modifier", a "call", a "move" or a "complication", with any fields given.

    A rule, a call, a move or a complication is not in play until it has a name or some text.
    """
    game = GAME.check(game)
    kind = parsing.choice(
        "The kind", kind, [k for k in sorted(KINDS) if KINDS[k].game in ("", game)]
    )
    head = {"order": records.next_order(campaign["house"]), "game": game, "kind": kind}
    rule: HouseRule = head | KINDS[kind].first | _checked(kind, given)  # type: ignore[assignment]
    return _with(
        campaign, records.free_id(seed, campaign["house"], name=rule["name"]), rule, " added"
    )


def change(campaign: Campaign, key: str, field: str, value: object) -> Played:
    """Change one field of a house rule. What it has already done stays as it was.

    The gear and offered modifiers that are for a move follow it to a new name.
    """
    old, given = require(campaign["house"], key), {parsing.as_text("The field", field): value}
    rule: HouseRule = old | _checked(old["kind"], given)  # type: ignore[assignment]
    after, followed = move_modifiers.follow_renames(campaign, campaign | {"house": {key: rule}})
    changed = _with(after, key, rule, " changed", followed)
    move_modifiers.check_no_clash(campaign, changed.campaign)
    return changed


def delete(campaign: Campaign, key: str) -> Played:
    """Delete a house rule. A choice that its move has left open can still be made.

    Modifiers for a deleted move are kept, and count again if a move is given its name.
    """
    rule = require(campaign["house"], key)
    is_move_in_play = rule["kind"] == "move" and house_lookup.is_written(rule)
    stranded = move_modifiers.counting_for(campaign, rule["name"]) if is_move_in_play else []
    lines = [f"{called} now counts for no roll." for called in stranded]
    fact = Fact(f"Delete the house rule {rule['name']}", lines)
    return Played(campaign | {"house": without(campaign["house"], key)}, fact)


def answer_key(game: str, about: str) -> str:
    """Every campaign gives the answer to one gap the same id, so that copies compare it."""
    return records.id_from(f"{game}/{parsing.as_text('The gap', about)}")


def answer(campaign: Campaign, game: Game, about: str, name: str, text: str) -> Played:
    """Answer the gap or ruling `about`, whose title is `name`. With no text, it is open again."""
    key, rules = answer_key(GAME.check(game), about), campaign["house"]
    given = _checked("answer", {"name": name, "about": about, "text": text})
    if not ANSWER.check(text).strip():
        return Played(campaign | {"house": without(rules, key)}, Fact(f"No answer now: {name}"))
    order = rules[key]["order"] if key in rules else records.next_order(rules)
    rule: HouseRule = {"order": order, "game": game, "kind": "answer"} | given  # type: ignore[assignment]
    return _with(campaign, key, rule, "")


def _namesake(rules: "dict[str, HouseRule]", rule: HouseRule) -> str:
    """The id of the first of the same game, kind and name, or "". An answer goes by id alone."""
    wanted = (rule["game"], rule["kind"], rule["name"])
    for key, other in records.in_order(rules):
        if rule["kind"] != "answer" and (other["game"], other["kind"], other["name"]) == wanted:
            return key
    return ""


def take(campaign: Campaign, source: Campaign, game: Game) -> Played:
    """Take another campaign's switches and house rules for a game. Those only here are kept.

    The fact has a line for each thing that changes, starting with those that are replaced.
    """
    game, theirs, after, lines = GAME.check(game), switches.of(source), campaign, []
    for name in sorted(theirs.settings):
        if RULINGS[name].game == game and theirs[name] != switches.of(campaign)[name]:
            switched = switches.set_switch(after, name, theirs[name])
            after = switched.campaign
            lines.append("Switch. " + switched.label)
    taken = [(key, rule) for key, rule in house_lookup.in_play(source) if rule["game"] == game]
    after, followed = move_modifiers.follow_renames(after, source | {"house": dict(taken)})
    unmatched, lost = without(campaign["house"], *source["house"]), []
    for key, rule in taken:
        if key not in campaign["house"]:
            key = _namesake(unmatched, rule) or key
        old, unmatched = after["house"].get(key), without(unmatched, key)
        rule = rule | {"order": old["order"] if old else records.next_order(after["house"])}
        if rule != old:
            after = _with(after, key, rule, "").campaign
            if old:
                was = " ".join(house_rule_kinds.described(old))
                lost.append(
                    f"Replaces yours. {house_rule_kinds.in_a_line(rule)} (Yours was: {was})"
                )
            else:
                lines.append("New. " + house_rule_kinds.in_a_line(rule))
    move_modifiers.check_no_clash(campaign, after)
    return Played(after, Fact(f"Take house rules for {GAME.title(game)}", lost + lines + followed))
