"""What each evening did to everyone's wounds, xp, credit and tracks."""

from jteam import words
from jteam.hints import Sequence
from jteam.play import names
from jteam.play.log_records import Tally
from jteam.play.records import Campaign
from jteam.storage.log import tallies
from jteam.storage.log.tallies import Count


class RecapLine:
    """One person's evening. Those who are not `in_the_party` are opponents, or have no sheet."""

    def __init__(self, who: str, text: str, in_the_party: bool) -> None:
        self.who, self.text, self.in_the_party = who, text, in_the_party


class Recaps:
    """Works back from the sheets as they are now, so it must be given evenings newest first.

    Two phones may each have tallied from a different number, so only a tally's change is used.
    """

    def __init__(self, campaign: Campaign) -> None:
        self._campaign = campaign
        self._at_end_of_evening: dict[Count, int] = {}

    def _span(self, count: Count, found: list[Tally]) -> tuple[int, int]:
        if all("count" in tally for tally in found):
            end = self._at_end_of_evening.get(count, tallies.value_of(count, self._campaign))
            end = found[-1]["after"] if end is None else end
            start = end - sum([tally["after"] - tally["before"] for tally in found])
        else:  # format 2's tallies need not add up, so its own first and last figures stand
            start, end = found[0]["before"], found[-1]["after"]
        self._at_end_of_evening[count] = start
        return start, end

    def of_evening(self, evening_tallies: Sequence[Tally]) -> list[RecapLine]:
        """Return a line for each person whose counts moved, given the tallies oldest first."""
        by_count: dict[Count, list[Tally]] = {}
        last_names = {}
        for tally in evening_tallies:
            by_count.setdefault(tallies.count_in(tally, self._campaign), []).append(tally)
            last_names[tally["who"]] = tally["name"]
        moved: dict[str, list[str]] = {}
        for count, found in by_count.items():
            start, end = self._span(count, found)
            if start != end:
                label = tallies.label_of(count, self._campaign) or found[-1]["what"]
                moved.setdefault(count[0], []).append(f"{label} {_shown(start)} → {_shown(end)}")
        called = last_names | names.janus(self._campaign) | names.crew(self._campaign)
        texts = sorted([(f"{called[who]}: {', '.join(sorted(moved[who]))}", who) for who in moved])
        return [RecapLine(who, text, self._is_in_the_party(who)) for text, who in texts]

    def _is_in_the_party(self, who: str) -> bool:
        sheet = self._campaign["characters"].get(who)
        return sheet["side"] == "player" if sheet else who in self._campaign["crew"]


def _shown(value: int) -> str:
    return f"{value:,}" if value >= 0 else words.number(value)
