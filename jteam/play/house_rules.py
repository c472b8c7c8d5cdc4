"""Commands that add, change and delete a campaign's house rules."""

from jteam import limits, parsing
from jteam.play import house_rule_kinds, house_rule_lookup, records, rename_custom_move, switches
from jteam.play.data_types_for_both_games import Game
from jteam.play.facts import Fact, Played
from jteam.play.house_rule_data_types import ANSWER, GAME, HouseRule
from jteam.play.house_rule_kinds import KINDS
from jteam.play.records import Campaign, require, without
from jteam.rulings import RULINGS
from jteam.typing_compat import Mapping, Sequence


def _store_rule(
    campaign: Campaign, key: str, rule: HouseRule, verb: str = "", effects: Sequence[str] = ()
) -> Played:
    """Store a house rule, and log it.

    `verb` is a word for the log entry's title, such as "added" or "changed". `effects` are extra
    lines for the entry, which say what else changed as a result.
    """
    old_lines = []
    if key in campaign["house"]:
        old_lines = house_rule_kinds.described(campaign["house"][key])
    new_lines = [line for line in house_rule_kinds.described(rule) if line not in old_lines]
    heading = f"{KINDS[rule['kind']].title} {verb}".rstrip()
    fact = Fact(f"{heading}: {rule['name']}", new_lines + list(effects))

    after = campaign | {"house": campaign["house"] | {key: rule}}
    modifiers = house_rule_lookup.offered_modifiers(after, rule["game"])
    limits.within("The number of house rules", len(after["house"]), 0, limits.HOUSE_RULES)
    limits.within("The number of modifiers", len(modifiers), 0, limits.BONUSES)
    return Played(after, fact, key=key)


def _checked_fields(kind: str, given: Mapping[str, object]) -> dict[str, object]:
    """Validate a house rule's field values, and return them as a dict.

    Raise `ValueError` for a bad value, or for a field that this `kind` of rule does not have.
    """
    fields = KINDS[kind].fields
    known = KINDS[kind].order
    named = parsing.of_kind("The fields", given, dict).items()
    return {
        name: fields[parsing.choice("A field", name, known)].check(each) for name, each in named
    }


def add(
    campaign: Campaign, game: Game, kind: str, given: Mapping[str, object], seed: str = ""
) -> Played:
    """Add a house rule to the campaign.

    `given` maps the names of the rule's fields to their values, such as {"name": "Cover"}. The
    fields depend on `kind`, which is one of these:

    - "rule": A rule that is only text.
    - "modifier": A named bonus or penalty.
    - "call": A named set of J Team stats to roll on.
    - "move" or "complication": An addition to Space Crew's moves or complications.
    - "answer": The group's decision on something that the game has no rule for.

    A rule, call, move or complication that has no name or text yet is ignored in play. A modifier
    can be used at once.
    """
    game = GAME.check(game)
    allowed = [name for name in sorted(KINDS) if KINDS[name].game in ("", game)]
    kind = parsing.choice("The kind", kind, allowed)
    head = {"order": records.next_order(campaign["house"]), "game": game, "kind": kind}
    rule: HouseRule = head | KINDS[kind].first | _checked_fields(kind, given)  # type: ignore[assignment]
    key = records.free_id(seed, campaign["house"], name=rule["name"])
    return _store_rule(campaign, key, rule, "added")


def change(campaign: Campaign, key: str, field: str, value: object) -> Played:
    """Set one field of the house rule whose id is `key`. Earlier rolls are not affected.

    Renaming a move also updates the gear and modifiers for it. For example, if Fix becomes Repair,
    "Kit, +1 to Fix" becomes "Kit, +1 to Repair".
    """
    old = require(campaign["house"], key)
    given = {parsing.as_text("The field", field): value}
    rule: HouseRule = old | _checked_fields(old["kind"], given)  # type: ignore[assignment]
    after, rename_lines = rename_custom_move.follow_renames(
        campaign, campaign | {"house": {key: rule}}
    )
    changed = _store_rule(after, key, rule, "changed", effects=rename_lines)
    rename_custom_move.check_no_clash(campaign, changed.campaign)
    return changed


def delete(campaign: Campaign, key: str) -> Played:
    """Delete the house rule whose id is `key`.

    If the rule is a Space Crew move, a player who has already rolled it can still pick that roll's
    complications. Gear and modifiers for the move are kept, and work again if another move takes
    its name.
    """
    rule = require(campaign["house"], key)
    is_move_in_play = rule["kind"] == "move" and house_rule_lookup.is_written(rule)
    stranded = (
        rename_custom_move.modifier_names_for(campaign, rule["name"]) if is_move_in_play else []
    )
    lines = [f"{label} now counts for no roll." for label in stranded]
    fact = Fact(f"Delete the house rule {rule['name']}", lines)
    return Played(campaign | {"house": without(campaign["house"], key)}, fact)


def answer_key(game: str, about: str) -> str:
    """Return the id of the house rule that holds the group's answer to a rules question.

    `about` names the question. Every campaign uses the same id for the same question, so a merge
    can tell that two answers belong together.
    """
    return records.id_from(f"{game}/{parsing.as_text('The gap', about)}")


def answer(campaign: Campaign, game: Game, about: str, name: str, text: str) -> Played:
    """Store the group's own answer to a question that the rules leave open, such as "tie".

    `about` identifies the question, and `name` is its title. Empty `text` removes the answer.
    """
    key = answer_key(GAME.check(game), about)
    rules = campaign["house"]
    given = _checked_fields("answer", {"name": name, "about": about, "text": text})
    if not ANSWER.check(text).strip():
        return Played(campaign | {"house": without(rules, key)}, Fact(f"No answer now: {name}"))
    order = rules[key]["order"] if key in rules else records.next_order(rules)
    rule: HouseRule = {"order": order, "game": game, "kind": "answer"} | given  # type: ignore[assignment]
    return _store_rule(campaign, key, rule)


def _id_of_rule_with_same_name(rules: "dict[str, HouseRule]", rule: HouseRule) -> str:
    """Return the id of the first of `rules` with the same game, kind and name as `rule`.

    Return "" if there is none, or if `rule` is the group's answer to a gap in the game's rules.
    """
    wanted = (rule["game"], rule["kind"], rule["name"])
    for key, other in records.in_order(rules):
        # A group's answers to gaps in the rules are matched by id instead. See `answer_key`.
        if rule["kind"] != "answer" and (other["game"], other["kind"], other["name"]) == wanted:
            return key
    return ""


def _take_switches(campaign: Campaign, source: Campaign, game: Game) -> tuple[Campaign, list[str]]:
    """Copy the `source` campaign's choices of how to read a game's unclear rules.

    Return the changed campaign, and a line of text about each choice that changed.
    """
    theirs = switches.of(source)
    ours = switches.of(campaign)
    lines = []
    for name in sorted(theirs.settings):
        if RULINGS[name].game == game and theirs[name] != ours[name]:
            switched = switches.set_switch(campaign, name, theirs[name])
            campaign = switched.campaign
            lines.append("Switch. " + switched.label)
    return campaign, lines


def take(campaign: Campaign, source: Campaign, game: Game) -> Played:
    """Copy another campaign's house rules and rule settings for one game into this campaign.

    A copied rule replaces a rule with the same id or name, and other rules are kept. The log entry
    has a line for each change, starting with the rules that were replaced.
    """
    game = GAME.check(game)
    after, switch_lines = _take_switches(campaign, source, game)
    taken = [(key, rule) for key, rule in house_rule_lookup.in_play(source) if rule["game"] == game]
    after, rename_lines = rename_custom_move.follow_renames(after, source | {"house": dict(taken)})

    unmatched = without(campaign["house"], *source["house"])
    replaced_lines = []
    new_lines = []
    for key, rule in taken:
        if key not in campaign["house"]:
            key = _id_of_rule_with_same_name(unmatched, rule) or key
        unmatched = without(unmatched, key)
        old = after["house"].get(key)
        rule = rule | {"order": old["order"] if old else records.next_order(after["house"])}
        if rule == old:
            continue
        after = _store_rule(after, key, rule).campaign
        summary = house_rule_kinds.in_a_line(rule)
        if old:
            was = " ".join(house_rule_kinds.described(old))
            replaced_lines.append(f"Replaces yours. {summary} (Yours was: {was})")
        else:
            new_lines.append("New. " + summary)

    rename_custom_move.check_no_clash(campaign, after)
    lines = replaced_lines + switch_lines + new_lines + rename_lines
    return Played(after, Fact(f"Take house rules for {GAME.title(game)}", lines))
