"""The call that the SG is making: its poles, what it is against, and the calls made lately."""

from jteam import fields, limits, words
from jteam.book import controls
from jteam.book.html import Html, html
from jteam.book.widget import refusal
from jteam.fields import Choice, Text
from jteam.house_modifiers import house_terms
from jteam.janus import usual_calls
from jteam.janus.controls.poles import (
    MANY,
    USUAL_POLES,
    house_calls,
    named_calls,
    names_for,
    toggles,
    unbroken,
)
from jteam.janus.fields import CALL, DIFFICULTY
from jteam.janus.stats import OPPOSITE
from jteam.play import checks, condition, contests, names
from jteam.play.common_records import ID
from jteam.play.janus_fields import SITUATION, SKILL
from jteam.screens.janus import recent_calls
from jteam.screens.modifier_picker import ModifierPicker
from jteam.screens.widget import PlayComponent, PlayWidget

USUAL_CALLS = [CALL.show(poles) for poles in usual_calls()]
_HEAD_TO_HEAD = "versus"
_AGAINST = Choice("Against", list(DIFFICULTY.options) + [(_HEAD_TO_HEAD, "Head to head")], "medium")
_SKILL = Text("Skill", SKILL.longest)
_THEIRS = fields.modifier("Opponent’s modifier")
_THEIR_CALL = Text("Opponent’s call", limits.TYPED)
_RIVAL_FIELDS = ("rival", "theirs", "their_call")
_MODIFIERS = ("situation", "named")
_EXTRAS = ("skill",) + _MODIFIERS
_NO_RECENT_CALLS = html('<p class="hint">Your last three calls will be here, to make again.</p>')


class CallForm(PlayComponent):
    """A roll always uses the call exactly as its controls show it.

    The difficulty or rival stays until it is changed. The poles, skill and modifiers belong to one
    call. They stay on show once it is rolled, so that others can roll it too, and `spent` lists
    those that the next call will start without. `rolled` lists who has rolled this call.
    With `rivals`, a character can oppose it.
    """

    fields = {
        "call": CALL,
        "difficulty": _AGAINST,
        "skill": _SKILL,
        "situation": SITUATION,
        "rival": ID,
        "theirs": _THEIRS,
        "their_call": _THEIR_CALL,
        "many": MANY,
    }

    def __init__(self, owner: PlayWidget, sheets: list[str], rivals: bool) -> None:
        super().__init__(owner, "call_form")
        self._sheets, self._rivals = sheets, rivals
        self.poles = self.if_valid("call", CALL) or ()

    def _spent(self) -> list[str]:
        return self.state.get("spent", "").split()

    def call(self) -> checks.Call:
        if not self.poles:
            raise ValueError("First tap the poles that the SG calls for.")
        return self.call_on(self.poles)

    def call_on(self, poles: str | tuple[str, ...]) -> checks.Call:
        """Return a call on these poles, with the difficulty, skill and modifiers on show."""
        return checks.Call(
            poles,
            DIFFICULTY.blank if self.rival() else self.text("difficulty"),
            self.text("skill"),
            situation=self.required("situation", SITUATION),
            named=self.modifier_picker().chosen(),
        )

    def modifier_picker(self) -> ModifierPicker:
        return ModifierPicker(self, "janus", lambda kind: kind not in ("attack", "defence"))

    def _their_calls(self) -> list[tuple[str, str]]:
        named = {poles: name + words.HOUSE_RULE_MARK for name, poles in house_calls(self)}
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
        """Whether every number that the call uses can be read."""
        return not refusal(self.rival) and self.if_valid("situation", SITUATION) is not None

    def do_set(self, field: str, text: str) -> None:
        super().do_set(field, text)
        self.state["spent"] = " ".join([part for part in self._spent() if part != field])
        self.context.say(self.spoken())

    def _set_poles(self, poles: str) -> None:
        self.forget("spent", "rolled", "pad", "hand", "one_tap")
        self.state["call"], self.poles = poles, CALL.parse(poles) if poles else ()

    def begin(self, poles: str) -> None:
        """Start a new call, without the skill and modifiers of a call that has been rolled."""
        self.forget(*self._spent())
        self._set_poles(poles)

    def begin_for_one(self, key: str, poles: str) -> None:
        """Start a call that one character rolls in the same tap, with all that is on show."""
        self._set_poles(poles)
        self.state["one_tap"] = key

    def clear(self) -> None:
        """Put away the poles, skill and modifiers."""
        self.forget(*_EXTRAS)
        self._set_poles("")

    def do_tap(self, pole: str) -> None:
        """A pole after a roll starts a new call, and so does a third unless `many` are wanted."""
        full = len(self.poles) >= USUAL_POLES and self.text("many") == "no"
        if "call" in self._spent() or (full and pole not in self.poles):
            self.begin(pole)
        else:
            others = [each for each in self.poles if each not in (pole, OPPOSITE[pole])]
            self.begin(", ".join(others if pole in self.poles else others + [pole]))
        self.context.say(self.spoken())

    def do_name(self, poles: str) -> None:
        self.begin(CALL.tidy(poles))
        self.context.say(self.spoken())

    def _filled_fields(self) -> recent_calls.CallFields:
        """Return the tidy text of each field that bears on this call."""
        call, rival = self.call(), self.rival()
        texts = {
            "call": CALL.show(call.poles),
            "difficulty": self.text("difficulty"),
            "skill": self.text("skill"),
            "situation": SITUATION.show(call.situation) if call.situation else "",
            "named": " ".join(sorted(self.state.get("named", "").split())),
        }
        if rival and rival.key:
            texts.update(rival=rival.key, their_call=CALL.show(rival.poles))
        elif rival:
            texts["theirs"] = _THEIRS.show(rival.modifier)
        return {field: text for field, text in texts.items() if text}

    def _recent(self) -> "list[CallForm]":
        """Return the recent calls that can be made again: their rival must still be able to act."""
        calls = []
        for texts in recent_calls.listed(self.state):
            if "rival" not in texts or texts["rival"] in dict(self._able_rivals()):
                past = PlayWidget(self.name, dict(texts), self.context)
                calls.append(CallForm(past, self._sheets, self._rivals))
        return calls

    def do_again(self, place: str) -> None:
        recent = self._recent()
        if int(place) >= len(recent):
            raise ValueError("That call can no longer be made. Tap the poles for a new one.")
        past = recent[int(place)]
        self.forget(*_EXTRAS + _RIVAL_FIELDS)
        self.state.update(past.state)
        self._set_poles(CALL.show(past.poles))
        self.context.say(self.spoken())

    def has_rolled(self, key: str) -> bool:
        return key in self.state.get("rolled", "").split()

    def note_roll(self, *keys: str) -> None:
        """Record that these characters have rolled the call.

        If it was rolled with one tap on a character's sheet, its modifiers are cleared too.
        """
        recent_calls.add(self.state, self._filled_fields())
        rolled = set(self.state.get("rolled", "").split()) | set(keys)
        self.state.update(rolled=" ".join(sorted(rolled)), spent=" ".join(("call",) + _EXTRAS))
        if (self.state.pop("one_tap", ""),) == keys:
            self.forget(*_MODIFIERS)
        self.forget("pad", "hand")

    def _opposition(self) -> str:
        rival = None if refusal(self.rival) else self.rival()
        if not rival:
            return _AGAINST.title(self.required("difficulty", _AGAINST))
        if not rival.key:
            return f"Against someone at {words.signed(rival.modifier)}"
        own_poles = f" ({CALL.show(rival.poles)})" if rival.poles else ""
        return f"Against {contests.name_of(self.campaign, rival)}{own_poles}"

    def terms(self, poles: tuple[str, ...]) -> list[str]:
        """Describe the difficulty or rival, the skill, and the modifiers for these poles."""
        told = [self._opposition()]
        if self.text("skill"):
            told.append(self.text("skill"))
        situation = self.if_valid("situation", SITUATION)
        if situation:
            told.append(f"{'bonus' if situation > 0 else 'penalty'} {words.signed(situation)}")
        if self.state.get("named"):
            named = house_terms(self.modifier_picker().chosen(), "checks", *poles)
            told += [f"{term.label} {words.signed(term.value)}" for term in named]
        return told

    def spoken(self) -> str:
        return words.sentences(
            [f"Call: {CALL.show(self.poles) or 'none'}"] + self.terms(self.poles)
        )

    def statement(self) -> Html:
        poles = ": ".join(names_for(self, self.poles)[:1] + [CALL.show(self.poles)])
        terms = " · ".join(self.terms(self.poles))
        markup = '<p class="called"><b>{}</b> <small>{}</small></p>'
        return html(markup, poles or "Tap the poles", terms)

    def recent(self) -> Html:
        chips = []
        for place, past in enumerate(self._recent()):
            named = names_for(self, past.poles)
            face = html(
                '<span class="unseen">Again: </span><span>{}</span> <small>{}</small>',
                named[0] if named else unbroken(CALL.show(past.poles)),
                " · ".join(past.terms(past.poles)),
            )
            chips.append(controls.button(face, f"{self.route}again|{place}"))
        markup = '<div class="recent" role="group" aria-label="Recent calls">{}</div>'
        return html(markup, chips or _NO_RECENT_CALLS)

    def picker(self) -> Html:
        markup = '<div class="{}" role="group" aria-label="Poles">{}</div>'
        chips = [toggles(self.route, self.poles), named_calls(self, self.poles)]
        return html(markup, "call" in self._spent() and "spent", chips)

    def against(self) -> object:
        choices = controls.choices(self, "difficulty", style="snug unlabelled")
        if self.text("difficulty") != _HEAD_TO_HEAD:
            return choices
        rivals = self._able_rivals()
        who = rivals and controls.select(self, "rival", [("", "Someone else")] + rivals, "Opponent")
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
        situation = controls.stepper(self, "situation")
        skill = bool(skills) and controls.select(self, "skill", options)
        # What the next call will start without is drawn as the rolled poles are.
        ending = " ".join(["spent-" + part for part in self._spent() if self.state.get(part)])
        row = html('<div class="row extras {}">{}{}{}</div>', ending, skill, situation, more)
        offers = self.modifier_picker().view()
        spent = "named" in self._spent() and "spent"
        return [offers and html('<div class="{}">{}</div>', spent, offers), row]

    def many_poles(self) -> Html:
        return controls.checkbox(self, "many")
