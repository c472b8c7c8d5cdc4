"""Fills the encounter calculator's "party" field with the campaign's saved characters.

It also lets a question typed into search mention those characters by name.
"""

from jteam.book import controls
from jteam.book.html import Html
from jteam.caching import cache_latest
from jteam.fields import Line
from jteam.play import condition, display_names, fight
from jteam.play.records import Campaign
from jteam.screens.calculators.janus.fill_from_saved_character import PartyAddOn
from jteam.typing_compat import Sequence


@cache_latest
def _party_line_cache(campaign: Campaign) -> list[str]:
    """Return a list in which the caller can cache the text that describes the party.

    The list starts empty. Every call returns the same list until the campaign changes.
    """
    return []


class EncounterAddOn(PartyAddOn):
    """Fills the encounter calculator with the saved party, as in "Ann +2/+1 (3 wounds), Bo +0".

    The numbers are the attack and defence modifiers that each character would have on joining a
    fight. They count the stats that the character usually fights with, their fatigue and their
    gear.
    """

    def _line_for(self, keys: Sequence[str]) -> str:
        joining = [key for key in keys if key not in self.campaign["fighters"]]
        joined = fight.join(self.campaign, *joining).campaign
        name_of = dict(self.people())
        entries = []
        for key in keys:
            fighter = fight.as_rules_fighter(joined, key)
            entry = {
                "name": name_of[key],
                "count": 1,
                "attack": fighter.attack,
                "defence": fighter.defence,
            }
            entries.append(entry | {"wounds": fighter.boxes} if fighter.boxes else entry)
        field = self.form.kind("party")
        assert isinstance(field, Line)
        return field.show(entries)

    def _able_players(self) -> list[str]:
        return [
            key
            for key, _ in self.people()
            if self.campaign["characters"][key]["side"] == "player"
            and not condition.out_of_action(self.campaign, key)
        ]

    def party_as_text(self) -> str:
        """Return the players' characters who can act, as text such as "Ann +2/+1, Bo +0".

        Return "" if nobody can act, or if gear takes someone's modifier beyond the allowed range.
        """
        known = _party_line_cache(self.campaign)
        if not known:
            try:
                known.append(self._line_for(self._able_players()))
            except ValueError:  # Gear has taken a modifier beyond the limit.
                known.append("")
        return known[0]

    def text_for(self, field: str) -> str | None:
        return (self.party_as_text() or None) if field == "party" else None

    def adds_anything(self) -> bool:
        return bool(self.party_as_text())

    def do_fill(self) -> None:
        """Put the saved party back in place of whatever has been typed."""
        self.forget("party")

    def sheet_pickers(self) -> list[Html]:
        return (
            [controls.button("Use my party", self.route + "fill")] if self.party_as_text() else []
        )

    def fighter_as_text(self, name: str) -> str | None:
        for key, saved_name in self.people():
            if display_names.folded(saved_name) == display_names.folded(name):
                # The line can say that someone is down from wounds, but not from fatigue.
                if condition.out_of_action(self.campaign, key) == "unconscious":
                    return ""
                return self._line_for([key])
        return None
