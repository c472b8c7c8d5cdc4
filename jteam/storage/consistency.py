"""Checks that a campaign's records fit together, once each is known to have the right shape."""

from jteam.play import records
from jteam.play.records import Campaign


def check(campaign: Campaign, known: Campaign) -> None:
    """Refuse records that contradict each other. Sheets that are `known` are not checked again."""
    records.check_room(campaign, more=0)
    _check_party(campaign, known)
    _check_crew(campaign)


def _check_party(campaign: Campaign, known: Campaign) -> None:
    sheets, fighters = campaign["characters"], campaign["fighters"]
    for key, sheet in sheets.items():
        if sheet is not known["characters"].get(key):
            from jteam.janus.fatigue import Fatigue  # loaded on demand

            Fatigue(sheet["short"], sheet["long"])  # refuses more levels than the track has
    if [key for key in campaign["checks"] if key not in sheets]:
        raise ValueError("A check was made by someone who has no sheet.")
    for key, fighter in fighters.items():
        has_name, has_wounds = "name" in fighter, "wounds" in fighter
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
    crew, choices = campaign["crew"], list(campaign["choices"].values())
    for choice in choices:
        from jteam.spacecrew.moves import MOVES  # loaded on demand

        move, of_house_move = MOVES.get(choice["move"]), "picks" in choice and "title" in choice
        if not of_house_move and not (move and move.outcomes[choice["band"]].picks):
            raise ValueError("An open choice must belong to an outcome that has one.")
    for key in [due["member"] for due in choices] + [
        due["member"] for due in campaign["owed"].values()
    ]:
        if key not in crew or crew[key]["gone"]:
            raise ValueError("A move is owed by someone who is not aboard.")
