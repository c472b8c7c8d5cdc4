"""Choosing the part of a campaign that each kind of shared link carries."""

from jteam.merge import mergeable_parts
from jteam.merge.mergeable_parts import LATEST
from jteam.merge.versioned_campaign import CampaignCopy
from jteam.play import crew
from jteam.play.records import EMPTY, Campaign, in_order, without
from jteam.rulings import RULINGS
from jteam.typing_compat import Sequence

GAME_OF = {"characters": "janus", "crew": "spacecrew"}
"""The game that each collection of sheets belongs to."""

_NEVER_IN_A_LINK = ("ship", "fight", "deleted_note", LATEST)


def _belongs_to_other_game(field: str, value: object, game: str) -> bool:
    prefix, _, key = field.partition("/")
    if prefix == "switch":
        return key in RULINGS and RULINGS[key].game != game
    return isinstance(value, dict) and value.get("game", game) != game


def _extract(
    copy: CampaignCopy, parts: Sequence[str], left_out: Sequence[str], game: str = ""
) -> CampaignCopy:
    """Return a copy of a campaign that holds only the given `parts`.

    Each part is either "crew/ID" or "characters/ID" for a sheet, or "campaign" for the group's
    rules and settings.

    `left_out` lists anything to omit, such as "notes". If `game` is given, other games' house rules
    and switches are omitted too.
    """
    outline = CampaignCopy(copy.id, EMPTY, {}, list(_NEVER_IN_A_LINK) + list(left_out), game)
    campaign = EMPTY
    histories = {}
    for part in parts:
        values = mergeable_parts.values_of(copy.campaign, part)
        field_histories = copy.versions.get(part, {})
        hidden = [
            field
            for field in set(values) | set(field_histories)
            if not outline.carries(field)
            or (game and _belongs_to_other_game(field, values.get(field), game))
        ]
        defaults = mergeable_parts.record_for(part).defaults()
        blanks = {field: defaults[field] for field in hidden if field in defaults}
        campaign = mergeable_parts.with_part(campaign, part, without(values, *hidden) | blanks)
        shown_histories = without(field_histories, *hidden)
        if shown_histories:
            histories[part] = shown_histories
    if outline.carries("campaign"):  # The link goes to players, who need the size of their crew.
        for key, member in campaign["crew"].items():
            count = crew.others_aboard(copy.campaign, key)
            campaign["crew"][key] = member | {"others_aboard": count}
    return CampaignCopy(copy.id, campaign, histories, outline.left_out, game)


def for_player(copy: CampaignCopy, sheet: str, with_notes: bool) -> CampaignCopy:
    """Return the campaign cut down for a link to one player.

    The link carries one sheet. It also carries the group's house rules and rule settings for that
    sheet's game.
    """
    game = GAME_OF[sheet.partition("/")[0]]
    return _extract(copy, ["campaign", sheet], [] if with_notes else ["notes"], game)


def sheet_alone(copy: CampaignCopy, sheet: str, with_notes: bool) -> CampaignCopy:
    """Return a copy of the campaign that holds only one character sheet.

    A player can send this copy to the referee. It has no house rules or rule settings. `sheet` is a
    path, such as "crew/ID".
    """
    return _extract(copy, [sheet], ["campaign"] if with_notes else ["campaign", "notes"])


def players_sheets(campaign: Campaign) -> list[str]:
    """Return a path, such as "crew/ID" or "characters/ID", for each player character's sheet."""
    characters = in_order(campaign["characters"])
    members = in_order(campaign["crew"])
    sheets = ["characters/" + key for key, sheet in characters if sheet["side"] == "player"]
    return sheets + ["crew/" + key for key, member in members if not member["npc"]]


def for_all_players(copy: CampaignCopy) -> CampaignCopy:
    """Return the campaign cut down for a link to all the players.

    The link carries the group's rules and the players' sheets. It leaves out the sheets' notes,
    which may be secret.
    """
    return _extract(copy, ["campaign"] + players_sheets(copy.campaign), ["notes"])
