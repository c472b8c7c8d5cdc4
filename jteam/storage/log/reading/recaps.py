"""Summing up each evening of play in a line for each person, such as "Ann: wounds 0 → 3"."""

from jteam import words
from jteam.play import display_names
from jteam.play.log_entry_types import Tally
from jteam.play.records import Campaign
from jteam.storage.log import wound_and_xp_tallies
from jteam.storage.log.wound_and_xp_tallies import Count
from jteam.typing_compat import Sequence


class RecapLine:
    """One person's line in the summary of an evening, such as "Ann: Sword xp 2 → 5, wounds 0 → 3".

    `who` is their id. `in_the_party` is false for an opponent, and for anyone who has no sheet.
    """

    def __init__(self, who: str, text: str, in_the_party: bool) -> None:
        self.who = who
        self.text = text
        self.in_the_party = in_the_party


class Recaps:
    """Writes the summary of each evening of play, in lines such as "Ann: wounds 0 → 3".

    Call `of_evening` for each evening in turn, from newest to oldest. It starts from the numbers
    now on the sheets, and works backwards through the logged changes.
    """

    def __init__(self, campaign: Campaign) -> None:
        self._campaign = campaign
        self._at_end_of_evening: dict[Count, int] = {}

    def _start_and_end(self, count: Count, oldest_first: list[Tally]) -> tuple[int, int]:
        """Return a number from a sheet, such as Ann's wounds, before and after an evening.

        `count` says whose number and which, as in (Ann's id, "wounds"). `oldest_first` lists that
        evening's logged changes to the number.
        """
        if all("count" in tally for tally in oldest_first):
            end = self._at_end_of_evening.get(
                count, wound_and_xp_tallies.value_of(count, self._campaign)
            )
            if end is None:
                end = oldest_first[-1]["after"]
            # Read "wounds 1 → 3" only as "2 more wounds". The log may combine entries from two
            # phones that started from different totals.
            start = end - sum([tally["after"] - tally["before"] for tally in oldest_first])
        else:
            # Tallies from format 2 may not add up, so their first and last figures are used.
            start = oldest_first[0]["before"]
            end = oldest_first[-1]["after"]
        self._at_end_of_evening[count] = start
        return start, end

    def of_evening(self, evening_tallies: Sequence[Tally]) -> list[RecapLine]:
        """Sum up an evening with a line for each person, such as "Ann: wounds 0 → 3".

        `evening_tallies` holds the changes to wounds, xp and so on that were logged that evening,
        oldest first. A number that ended where it began is left out.
        """
        by_count: dict[Count, list[Tally]] = {}
        last_names = {}
        for tally in evening_tallies:
            by_count.setdefault(wound_and_xp_tallies.count_in(tally, self._campaign), []).append(
                tally
            )
            last_names[tally["who"]] = tally["name"]
        phrases: dict[str, list[str]] = {}
        for count, count_tallies in by_count.items():
            start, end = self._start_and_end(count, count_tallies)
            if start != end:
                who, _ = count
                label = (
                    wound_and_xp_tallies.label_of(count, self._campaign)
                    or count_tallies[-1]["what"]
                )
                phrases.setdefault(who, []).append(f"{label} {_shown(start)} → {_shown(end)}")
        name_of = (
            last_names | display_names.janus(self._campaign) | display_names.crew(self._campaign)
        )
        lines = [(f"{name_of[who]}: {', '.join(sorted(phrases[who]))}", who) for who in phrases]
        return [RecapLine(who, text, self._is_in_the_party(who)) for text, who in sorted(lines)]

    def _is_in_the_party(self, who: str) -> bool:
        sheet = self._campaign["characters"].get(who)
        return sheet["side"] == "player" if sheet else who in self._campaign["crew"]


def _shown(value: int) -> str:
    return f"{value:,}" if value >= 0 else words.number(value)
