"""Draws the parts of a `RollRequestForm`, which each screen arranges in its own way."""

from jteam.book import controls
from jteam.book.html import NOTHING, Content, Html, html, join
from jteam.janus.controls.pole_buttons import named_calls, names_for, toggles, unbroken
from jteam.janus.input_fields import CALL
from jteam.play import display_names
from jteam.screens.janus.roll_request_form import HEAD_TO_HEAD, RollRequestForm
from jteam.screens.janus.roll_request_wording import describe_roll

_NO_RECENT_CALLS = controls.hint(
    "After you roll, your last three calls appear here. Tap one to use it again."
)


def summary(form: RollRequestForm) -> Html:
    """Draw a one-line description of the roll that is set up in the form."""
    title = CALL.show(form.poles)
    house_names = names_for(form, form.poles)
    if house_names:
        title = f"{house_names[0]}: {title}"
    details = " · ".join(describe_roll(form, form.poles))
    markup = '<p class="called"><b>{}</b> <small>{}</small></p>'
    return html(markup, title or "Tap the poles", details)


def recent_buttons(form: RollRequestForm) -> Html:
    """Draw a button for each roll that the referee recently asked for, to set it up again."""
    buttons = []
    for index, past in enumerate(form.recent_forms()):
        house_names = names_for(form, past.poles)
        label = html(
            '<span class="unseen">Again: </span><span>{}</span> <small>{}</small>',
            house_names[0] if house_names else unbroken(CALL.show(past.poles)),
            " · ".join(describe_roll(past, past.poles)),
        )
        buttons.append(controls.button(label, f"{form.route}again|{index}"))
    markup = '<div class="recent" role="group" aria-label="Recent calls">{}</div>'
    return html(markup, buttons or _NO_RECENT_CALLS)


def pole_buttons(form: RollRequestForm) -> Html:
    """Draw a button for each pole, and for each set of poles that a house rule has named."""
    style = "spent" if "call" in form.spent_fields() else ""
    markup = '<div class="{}" role="group" aria-label="Poles">{}{}</div>'
    return html(markup, style, toggles(form.route, form.poles), named_calls(form, form.poles))


def opposition_controls(form: RollRequestForm) -> Html:
    """Draw the choice of difficulty and, if "Head to head" is chosen, the opponent's fields."""
    difficulties = controls.choices(form, "difficulty", style="compact unlabelled")
    if form.text("difficulty") != HEAD_TO_HEAD:
        return difficulties
    rivals = form.rival_options()
    who = NOTHING
    if rivals:
        who = controls.select(form, "rival", [("", "Someone else")] + rivals, "Opponent")
    if form.text("rival") in dict(rivals):
        what_they_roll = controls.select(form, "their_call", form.rival_call_options())
    else:
        what_they_roll = controls.stepper(form, "theirs")
    return join(difficulties, controls.row(who, what_they_roll))


def _skill_select(form: RollRequestForm) -> Html:
    """Draw a list of the characters' skills, or nothing if they have none."""
    sheets = [form.campaign["characters"][key] for key in form.character_ids]
    written = sorted({skill["name"] for sheet in sheets for skill in sheet["skills"].values()})
    # Names that differ only in their capitals are one skill.
    skills = {display_names.folded(name): name for name in written + [form.text("skill")] if name}
    if not skills:
        return NOTHING
    options = [("", "None")] + [(name, name) for _, name in sorted(skills.items())]
    return controls.select(form, "skill", options)


def skill_and_modifier_controls(form: RollRequestForm, end_of_row: Content = None) -> Html:
    """Draw the controls that choose a roll's skill and modifiers.

    Buttons for the house-rule modifiers come first. Below them is a row with the skill, a box
    for a bonus or penalty, and `end_of_row`.
    """
    # Values that are left over from the last roll get the same `spent` style as its poles.
    spent = form.spent_fields()
    style = " ".join(["spent-" + field for field in spent if form.state.get(field)])
    situation = controls.stepper(form, "situation")
    markup = '<div class="row extras {}">{}{}{}</div>'
    row = html(markup, style, _skill_select(form), situation, end_of_row)
    picker = form.modifier_picker().view()
    if not picker:
        return row
    return html('<div class="{}">{}</div>{}', "spent" if "named" in spent else "", picker, row)


def many_poles_checkbox(form: RollRequestForm) -> Html:
    return controls.checkbox(form, "many")
