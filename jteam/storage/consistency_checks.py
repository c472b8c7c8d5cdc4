"""Checking that a campaign's records agree, for example that every paired fighter is in the fight.

A game's rules are imported only if the campaign has records of that game, as importing is slow.
"""

from jteam.play import records
from jteam.play.records import Campaign


def check(campaign: Campaign, known: Campaign) -> None:
    """Raise `ValueError` if a campaign's records contradict each other.

    `known` is an earlier, valid version of the campaign. To save time, character sheets that have
    not changed since that version are not checked again.
    """
    records.check_room(campaign, more=0)
    _check_party(campaign, known)
    _check_crew(campaign)


def _check_party(campaign: Campaign, known: Campaign) -> None:
    sheets = campaign["characters"]
    fighters = campaign["fighters"]
    for key, sheet in sheets.items():
        if sheet is not known["characters"].get(key):
            from jteam.janus.fatigue import Fatigue

            Fatigue(sheet["short"], sheet["long"])  # refuses more levels than the track has
    if any(key not in sheets for key in campaign["checks"]):
        raise ValueError("A check was made by someone who has no sheet.")
    for key, fighter in fighters.items():
        has_name = "name" in fighter
        has_wounds = "wounds" in fighter
        uses_a_sheet = key in sheets and not has_name and not has_wounds
        stands_alone = key not in sheets and has_name and has_wounds
        if not (uses_a_sheet or stands_alone):
            raise ValueError("A fighter needs either a sheet, or a name and wounds.")
    for pairing in campaign["pairings"].values():
        if (
            pairing["a"] == pairing["b"]
            or pairing["a"] not in fighters
            or pairing["b"] not in fighters
        ):
            raise ValueError("A pairing needs two different fighters.")
        if pairing["holder"] == "none" and "opening" in pairing:
            raise ValueError("A round cannot be under way before initiative is rolled.")


def _check_crew(campaign: Campaign) -> None:
    crew = campaign["crew"]
    for choice in campaign["choices"].values():
        from jteam.spacecrew.moves import MOVES

        move = MOVES.get(choice["move"])
        is_from_house_move = "picks" in choice and "title" in choice
        if not is_from_house_move and not (move and move.outcomes[choice["band"]].picks):
            raise ValueError("An open choice must belong to an outcome that has one.")
    owing = [choice["member"] for choice in campaign["choices"].values()]
    owing += [roll["member"] for roll in campaign["owed"].values()]
    for key in owing:
        if key not in crew or crew[key]["gone"]:
            raise ValueError("A move is owed by someone who is not aboard.")
