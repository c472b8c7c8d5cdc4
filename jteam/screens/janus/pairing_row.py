"""One pairing on the fight screen: its latest blows, their working, and its chances."""

from jteam import janus
from jteam.book import answers, controls
from jteam.book.html import Html, html
from jteam.caching import cached
from jteam.janus.checks import SIDES, Side
from jteam.janus.controls.duel_bar import odds_bar
from jteam.play import blows, fight, names, pairs
from jteam.play.janus_fields import HOLDER
from jteam.play.janus_records import Pairing
from jteam.play.records import Campaign, require
from jteam.screens import reports, rule_links
from jteam.screens.record_editor import RecordEditor
from jteam.screens.widget import PlayComponent, PlayWidget


@cached
def _duel_odds(
    a: tuple[int, int, int], b: tuple[int, int, int], holder: Side | None, opening: int | None
) -> janus.Duel:
    """Remembered by position, as a large fight has more kinds of duel than the solver keeps."""
    return janus.fight_odds(janus.Fight(janus.Fighter(*a), janus.Fighter(*b), holder, opening))


def _outlook(campaign: Campaign, key: str) -> object:
    pairing, now, called = (
        campaign["pairings"][key],
        blows.present(campaign, key),
        names.janus(campaign),
    )
    a, b, (first, second) = now.a, now.b, [called[pairing[side]] for side in SIDES]
    if pairing["single"]:
        lead = a.total(a.attack, 7).total - b.total(b.defence, 7).total
        chance = janus.combat.damage_odds(lead).chance(bool)
        return answers.chance(f"that {first} wounds {second}", chance)
    sides = (a.attack, a.defence, a.boxes), (b.attack, b.defence, b.boxes)
    return odds_bar(_duel_odds(*sides, now.holder, now.opening), first, second)


def chances(campaign: Campaign) -> object:
    """The odds are a duel's, so there are none where someone has a second foe."""
    engaged, called, shown = pairs.engagements(campaign), names.janus(campaign), []
    for key, pairing in pairs.live(campaign):
        if pairing["single"] or engaged[pairing["a"]] == engaged[pairing["b"]] == [key]:
            shown.append(_outlook(campaign, key))
    duels = len(shown) and "Each chance assumes that the two fight alone, and to the end."
    busy = sorted([called[key] for key in engaged if len(engaged[key]) > 1])
    why = busy and f" A duel’s odds do not hold against more than one foe: {', '.join(busy)}."
    return [shown, controls.hint(duels or "No chance can be given.", why)]


def round_of(pairing: Pairing) -> str:
    """Name the round of a pairing's latest rolls, or return "" if it is not known."""
    latest = pairing["latest"]
    return f"Round {latest[-1]['round']}" if latest and "round" in latest[-1] else ""


class PairingRow(PlayComponent):
    def __init__(self, owner: PlayWidget, key: str) -> None:
        super().__init__(owner, "pairing:" + key)
        self._key, self._pairing = key, require(self.campaign["pairings"], key)

    def editor(self) -> RecordEditor:
        editor = RecordEditor(self, "editor", "pairings/" + self._key, self._key)
        editor.bind("holder", HOLDER, self._pairing["holder"], pairs.set_initiative)
        return editor

    def do_unpair(self) -> None:
        self.context.tell(self.do(pairs.unpair, self._key).label + ": done.")

    def _details(self, title: str) -> Html:
        pairing, called = self._pairing, names.janus(self.campaign)
        holders = [("none", "Not rolled")] + [(side, called[pairing[side]]) for side in SIDES]
        by_hand = not pairing["single"] and controls.select(self.editor(), "holder", holders)
        unpair = controls.button("Unpair", self.route + "unpair", spoken=title)
        goes_on = self._key in dict(pairs.live(self.campaign))
        changes = goes_on and controls.row(by_hand, unpair)
        return controls.unfolded(
            self, "open", rule_links.reports_with_links(self, pairing["latest"]), changes
        )

    def _blows(self) -> list[Html]:
        """The attack and the counterattack of one round, or else its roll for initiative."""
        latest = self._pairing["latest"]
        struck = [report for report in latest if "boxes" in report["results"]] or latest
        shown = (
            struck[-1:] if self._pairing["single"] or "opening" in self._pairing else struck[-2:]
        )
        lines: list[Html] = []
        label = round_of(self._pairing)
        for report in shown:
            style = "" if report["results"].get("boxes", "0") == "0" else "hit"
            start = f"{label}: " if label and not lines else ""
            lines.append(
                html('<span class="{}">{}{}</span> ', style, start, reports.headline(report))
            )
        return lines

    def view(self) -> Html:
        pairing, title = self._pairing, fight.title(self.campaign, self._pairing)
        waits = pairs.starts_next_round(self.campaign, pairing)
        unrolled = "starts next round" if waits else "nothing rolled yet"
        face = html("<span>{}</span>", self._blows() or f"{title}: {unrolled}")
        opened = self.state.get("open") == self._key and self._details(title)
        fold = controls.fold(self, "open", face, self._key)
        says = not opened and [
            reports.table_says(last.get("says", ())) for last in pairing["latest"][-1:]
        ]
        return html('<li id="{}">{}{}{}</li>', self.element_id(self._key), fold, says, opened)
