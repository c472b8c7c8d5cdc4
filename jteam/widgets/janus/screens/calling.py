"""The call that the SG is making: its poles, what it is against, and the calls made lately."""

from jteam import fields, limits, words
from jteam.fields import Choice, Text
from jteam.janus import usual_calls
from jteam.janus.stats import KNIFE_FIGHT, OPPOSITE
from jteam.play import checks, condition, contests, house, names
from jteam.play.checks import BOXCARS
from jteam.play.janus_fields import CALL, DIFFICULTY, SITUATION, SKILL
from jteam.play.records import ID
from jteam.widgets import controls
from jteam.widgets.html import Html, html
from jteam.widgets.janus.poles import MANY, USUAL_POLES, named_calls, names_for, toggles, unbroken
from jteam.widgets.screens.offers import Offers
from jteam.widgets.widget import Component, Widget

USUAL_CALLS = [CALL.show(poles) for poles in usual_calls()]
_HEAD_TO_HEAD = "versus"
_AGAINST = Choice("Against", list(DIFFICULTY.options) + [(_HEAD_TO_HEAD, "Head to head")], "medium")
_SKILL = Text("Skill", SKILL.longest)
_THEIRS = fields.modifier("Their modifier")
_THEIR_CALL = Text("Their call", limits.TYPED)
_OPPOSITION = ("difficulty", "rival", "theirs", "their_call")
_PARTS = ("call", "skill", "situation", "many", "named") + _OPPOSITION
_RECENT = 3


def _alike(recent: str) -> tuple[list[str], str]:
    """What two calls share if they differ only in the order of their poles."""
    poles, _, terms = recent.partition(";")
    return sorted(poles.split(", ")), terms


class Calling(Component):
    """Once a call is rolled its parts are `spent`: the next starts without any not set again.

    `rolled` lists who has rolled this call. With `rivals`, a character can oppose it.
    """

    fields = {"call": CALL, "difficulty": _AGAINST, "skill": _SKILL, "situation": SITUATION}
    fields |= {"rival": ID, "theirs": _THEIRS, "their_call": _THEIR_CALL, "boxcars": BOXCARS}
    fields |= {"many": MANY}

    def __init__(self, owner: Widget, sheets: list[str], rivals: bool) -> None:
        super().__init__(owner, "calling")
        self._sheets, self._rivals = sheets, rivals
        self.poles = self.if_valid("call", CALL) or ()

    def _spent(self) -> list[str]:
        return self.state.get("spent", "").split()

    def call(self) -> checks.Call:
        if not self.poles:
            raise ValueError("First tap the poles that the SG calls for.")
        return self._call(self.poles, [])

    def next_call(self, poles: str) -> checks.Call:
        """What a new call on these poles would be."""
        return self._call(poles, self._spent())

    def _call(self, poles: str | tuple[str, ...], dropped: list[str]) -> checks.Call:
        skill = "" if "skill" in dropped else self.text("skill")
        situation = 0 if "situation" in dropped else self.required("situation", SITUATION)
        difficulty = DIFFICULTY.blank if self.rival() else self.text("difficulty")
        named = [] if "named" in dropped else self.offers().chosen()
        return checks.Call(poles, difficulty, skill, self.text("boxcars"), situation, named)

    def offers(self) -> Offers:
        return Offers(self, "janus", lambda kind: kind not in ("attack", "defence"))

    def _their_calls(self) -> list[tuple[str, str]]:
        named = {poles: name + words.OURS for name, poles in house.calls(self.campaign)}
        usual = [(call, call) for call in USUAL_CALLS if call not in named]
        return [("", "The same")] + sorted(named.items()) + usual

    def _able_rivals(self) -> list[tuple[str, str]]:
        everyone = names.of_party(self.campaign) if self._rivals else []
        return [each for each in everyone if not condition.out_of_action(self.campaign, each[0])]

    def rival(self) -> contests.Rival | None:
        if self.text("difficulty") != _HEAD_TO_HEAD:
            return None
        if self.text("rival") not in dict(self._able_rivals()):
            return contests.Rival(modifier=self.required("theirs", _THEIRS))
        own = self.text("their_call")
        return contests.Rival(self.text("rival"), own if own in dict(self._their_calls()) else "")

    def is_whole(self) -> bool:
        return bool(self.poles) and self.is_sound()

    def is_sound(self) -> bool:
        return None not in (self.if_valid("situation", SITUATION), self.if_valid("theirs", _THEIRS))

    def do_set(self, field: str, text: str) -> None:
        super().do_set(field, text)
        self.state["spent"] = " ".join([part for part in self._spent() if part != field])
        self.context.say(self.spoken())

    def begin(self, poles: str, keeps_opposition: bool = False) -> None:
        """Start a new call. One that is rolled in the same tap is against what is on show."""
        dropped = [part for part in self._spent() if not (keeps_opposition and part in _OPPOSITION)]
        self.forget("spent", "rolled", "pad", *dropped)
        self.state["call"], self.poles = poles, CALL.parse(poles) if poles else ()

    def do_tap(self, pole: str) -> None:
        """A pole after a roll starts a new call, and so does a third unless `many` are wanted."""
        full = len(self.poles) >= USUAL_POLES and self.text("many") == "no"
        if "call" in self._spent() or (full and pole not in self.poles):
            self.begin(pole)
        else:
            others = [each for each in self.poles if each not in (pole, OPPOSITE[pole])]
            self.begin(", ".join(others + [pole] * (pole not in self.poles)))
        self.context.say(self.spoken())

    def do_name(self, poles: str) -> None:
        self.begin(CALL.tidy(poles))
        self.context.say(self.spoken())

    def _recent(self) -> list[str]:
        """Each is its poles, difficulty and skill, with ";" between."""
        return self.state.get("recent", f"{CALL.show(KNIFE_FIGHT)};{DIFFICULTY.blank};").split("\n")

    def do_again(self, place: str) -> None:
        poles, difficulty, skill = (self._recent()[int(place) :] or self._recent())[0].split(";", 2)
        self.forget(*_PARTS)
        self.begin(poles)
        self.state.update(difficulty=difficulty, skill=skill)
        self.context.say(self.spoken())

    def has_rolled(self, key: str) -> bool:
        return key in self.state.get("rolled", "").split()

    def note_roll(self, *keys: str) -> None:
        rolled = set(self.state.get("rolled", "").split()) | set(keys)
        self.state.update(rolled=" ".join(sorted(rolled)), spent=" ".join(_PARTS))
        skill = self.text("skill").replace("\n", " ")
        made = f"{CALL.show(self.poles)};{self.call().difficulty};{skill}"
        others = [each for each in self._recent() if _alike(each) != _alike(made)]
        self.state["recent"] = "\n".join(([made] + others)[:_RECENT])

    def terms(self) -> list[str]:
        """All but the poles, in words."""
        rival, situation = (
            self.is_sound() and self.rival(),
            self.if_valid("situation", SITUATION) or 0,
        )
        against = _AGAINST.title(self.required("difficulty", _AGAINST))
        if rival and rival.key:
            own = rival.poles and f" ({CALL.show(rival.poles)})"
            against = f"Against {contests.name_of(self.campaign, rival)}{own or ''}"
        elif rival:
            against = f"Against someone at {words.signed(rival.modifier)}"
        boxcars = "" if rival else self.required("boxcars", BOXCARS)
        told = [
            against,
            self.text("skill"),
            f"situation {words.signed(situation)}" * bool(situation),
        ]
        named = house.terms(self.offers().chosen(), "checks", *self.poles)
        told += [f"{term.label} {words.signed(term.value)}" for term in named]
        told.append(f"boxcars: {boxcars}" * (boxcars not in ("", BOXCARS.blank)))
        return [part for part in told if part]

    def spoken(self) -> str:
        return words.sentences([f"Call: {CALL.show(self.poles) or 'none'}"] + self.terms())

    def statement(self) -> Html:
        poles = (
            ": ".join(names_for(self, self.poles)[:1] + [CALL.show(self.poles)]) or "Tap the poles"
        )
        return html(
            '<p class="called"><b>{}</b> <small>{}</small></p>', poles, " · ".join(self.terms())
        )

    def recent(self) -> Html:
        chips = []
        for place, each in enumerate(self._recent()):
            poles, difficulty, skill = each.split(";", 2)
            terms = words.capital(difficulty) + (skill and " · " + skill)
            named = names_for(self, CALL.parse(poles))
            face = html(
                '<span class="unseen">Again: </span>{} <small>{}</small>',
                named[:1] or unbroken(poles),
                terms,
            )
            chips.append(controls.button(face, f"{self.route}again|{place}"))
        return html('<div class="recent" role="group" aria-label="Recent calls">{}</div>', chips)

    def picker(self) -> Html:
        markup = '<div class="{}" role="group" aria-label="Poles">{}</div>'
        chips = [toggles(self.route, self.poles), named_calls(self, self.poles)]
        return html(markup, "call" in self._spent() and "spent", chips)

    def against(self) -> object:
        choices = controls.choices(self, "difficulty", style="snug unlabelled")
        if self.text("difficulty") != _HEAD_TO_HEAD:
            return choices
        rivals = self._able_rivals()
        who = rivals and controls.select(self, "rival", [("", "A number")] + rivals, "Against whom")
        named = self.text("rival") in dict(rivals)
        how = (
            controls.select(self, "their_call", self._their_calls())
            if named
            else controls.stepper(self, "theirs")
        )
        return [choices, controls.row(who, how)]

    def extras(self, more: object = None) -> object:
        sheets = [self.campaign["characters"][key] for key in self._sheets]
        written = sorted({skill["name"] for sheet in sheets for skill in sheet["skills"].values()})
        skills = {names.folded(name): name for name in written + [self.text("skill")] if name}
        options = [("", "None")] + [(name, name) for _, name in sorted(skills.items())]
        situation = controls.stepper(self, "situation", "Situation (table aid)")
        skill = bool(skills) and controls.select(self, "skill", options)
        row = html('<div class="row extras">{}{}{}</div>', skill, situation, more)
        return [self.offers().picker(), row]

    def rarities(self) -> object:
        return [controls.checkbox(self, "many"), controls.choices(self, "boxcars")]
