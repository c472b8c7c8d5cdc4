"""Converts the open campaign's crew into the `SavedCrew` that Space Crew's calculators take."""

from jteam.play import crew, display_names, house_rule_lookup, move_lookup
from jteam.play.crew_data_types import Member
from jteam.play.records import Campaign
from jteam.spacecrew.controls.saved_crew import SavedCrew
from jteam.spacecrew.suffering import TRACKS


def tracks_of(member: Member) -> dict[str, int]:
    """Return a crew member's points of suffering, as in {"harm": 2, "stress": 0, "jaded": 1}."""
    return {track: member[track] for track in TRACKS}


def saved_crew(campaign: Campaign, key: str) -> SavedCrew:
    """Convert the campaign's crew and house rules to a `SavedCrew`, for a calculator.

    `key` is the id of the selected crew member, who is listed first. If nobody is selected (""),
    the crew is left out.
    """
    aboard = [key] + [other for other in crew.aboard(campaign) if other != key] if key else []
    called = display_names.crew(campaign)
    return SavedCrew(
        people=[(person, called[person]) for person in aboard],
        tracks={person: tracks_of(campaign["crew"][person]) for person in aboard},
        complications=move_lookup.complications(campaign),
        answered_gaps=[
            r["about"] for _, r in house_rule_lookup.all_rules(campaign) if r["kind"] == "answer"
        ],
        has_open_choice=bool(key and campaign["choices"]),
    )
