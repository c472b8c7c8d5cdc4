"""Handles taps and typing on a page, without using the saved campaign.

This handler stands in until the code that reads saved campaigns has loaded.
"""

from jteam.book import calculator_links
from jteam.book.browser_events_and_replies import Event, Reply
from jteam.book.calculator_form import Form
from jteam.book.widget import Widget
from jteam.book.widget_catalogue import Catalogue
from jteam.book.widget_context import Context
from jteam.rulings import DEFAULTS, SWITCHES, Rulings
from jteam.typing_compat import Sequence


def respond(event: Event, catalogue: Catalogue) -> Reply:
    """Run the event's action and redraw its widget. An event with no action redraws them all."""
    for name in event["states"]:
        catalogue.load(name)  # which declares its game's switches
    context = Context(event, rulings_from(event.get("switches", [])))
    acting = event.get("widget")
    names = [acting] if acting else sorted(event["states"])
    widgets = [catalogue.create(name, event["states"][name], context) for name in names]
    if "link" in event:
        for widget in widgets:
            widget.follow_link(calculator_links.tidied(event["link"]))
    if acting:
        _act(widgets[0], event)

    waiting = [each.name for each in widgets if isinstance(each, Form) and each.needs_play()]
    ready = [each for each in widgets if each.name not in waiting]
    views = {each.name: None if event.get("skip_drawing") else each.markup() for each in ready}
    reply = context.reply
    if acting in waiting:
        reply.pop("say", None)  # It would announce an answer that lacks the sheet or modifier.
    reply["views"] = views
    reply["states"] = {each.name: each.state for each in widgets}
    reply["waiting"] = waiting
    return reply


def rulings_from(settings: Sequence[Sequence[str]]) -> Rulings:
    """Return the default rulings, with the switches in `settings` applied.

    `settings` holds (switch name, setting) pairs. A pair with an unknown name or setting is
    skipped.
    """
    rulings = DEFAULTS
    for switch, setting in settings:
        if setting in SWITCHES.get(switch, ()):
            rulings = rulings.switched(switch, setting)
    return rulings


def _act(widget: Widget, event: Event) -> None:
    """Run the event's action on a widget. On a `ValueError`, restore its fields and show why."""
    inputs = dict(widget.state)
    try:
        widget.act(event["action"], event.get("arguments", []))
    except ValueError as error:
        widget.context.reply = {}
        widget.restore(inputs)
        widget.refuse(error)
