"""Puts into words the roll that is set up in a `RollRequestForm`."""

from jteam import words
from jteam.book.widget import refusal
from jteam.house_rule_modifiers import house_terms
from jteam.janus.input_fields import CALL
from jteam.play import contests
from jteam.play.janus_input_fields import SITUATION
from jteam.typing_compat import TYPE_CHECKING

if TYPE_CHECKING:
    from jteam.screens.janus.roll_request_form import RollRequestForm


def _describe_opposition(form: "RollRequestForm") -> str:
    rival = None if refusal(form.rival) else form.rival()
    if not rival:
        return form.difficulty_label()
    if not rival.key:
        return f"Against someone at {words.signed(rival.modifier)}"
    own_poles = f" ({CALL.show(rival.poles)})" if rival.poles else ""
    return f"Against {contests.name_of(form.campaign, rival)}{own_poles}"


def describe_roll(form: "RollRequestForm", poles: tuple[str, ...]) -> list[str]:
    """Describe the roll's difficulty or opponent, skill and modifiers, in short phrases.

    An example is ["Medium", "Climbing", "bonus +1"]. House-rule modifiers are listed only if
    they apply to a roll on `poles`.
    """
    parts = [_describe_opposition(form)]
    if form.text("skill"):
        parts.append(form.text("skill"))
    situation = form.if_valid("situation", SITUATION)
    if situation:
        kind = "bonus" if situation > 0 else "penalty"
        parts.append(f"{kind} {words.signed(situation)}")
    if form.state.get("named"):
        terms = house_terms(form.modifier_picker().chosen(), "checks", *poles)
        parts += [f"{term.label} {words.signed(term.value)}" for term in terms]
    return parts
