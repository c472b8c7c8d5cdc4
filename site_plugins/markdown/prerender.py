"""Widgets drawn at build time, by the same views that the browser runs."""

import json

from jteam import parsing
from jteam.book.context import Context
from jteam.book.form import Form
from jteam.book.html import Html, html
from jteam.book.widget import Widget
from site_plugins.bundle import browser_package, browsers
from site_plugins.discovery import Site

_STATUS = html(
    '<p class="widget-status"><span class="when-loading">Starting the calculator…</span>'
    '<span class="when-no-script">This is a worked example: changing it needs JavaScript.</span>'
    '<span class="when-broken">Something went wrong here. Reloading the page may help.</span>'
    '<span class="when-unable">This browser is too old for the calculators, or has WebAssembly'
    " turned off. They need {}, or later. You can still read and print the rules.</span>"
    '<span class="when-failed">The calculator could not load.'
    ' <button type="button" class="btn" data-retry>Retry</button></span></p>',
    browsers.NEEDED,
)
_WAKING = html(
    '<p class="widget-status"><span class="when-broken">This could not load.'
    ' <button type="button" class="btn" data-retry>Retry</button></span></p>'
)
_AWAKE = html(
    '<label class="check awake" hidden><input type="checkbox" data-awake>'
    "Keep the screen awake during play</label>"
)


def check_options(made: Widget, options: list[str]) -> None:
    for option in options:
        if not made.has_field(option):
            known = parsing.listed(sorted(filter(made.has_field, made.fields)), "and") or "none"
            raise ValueError(
                f"{made.name} has no option {parsing.quoted(option)}. Its options: {known}."
            )


def _module_of(site: Site, name: str) -> str:
    return site.add_on.widget_module(name) or site.catalogue.module_of(name)


def widget(site: Site, kind: str, name: str, options: dict[str, str], dormant: bool) -> str:
    """A widget's HTML, or a ValueError if its options do not make a sound example.

    A `dormant` one is no reason to start Python until the shell wakes it.
    """
    state = dict(options)
    made = site.add_on.create_widget(name, state, site.catalogue)
    made = made or site.catalogue.create(name, state, Context({}))
    check_options(made, list(state))
    if isinstance(made, Form):
        made.unfold_for(list(state))
    body = made.view()
    if made.errors:
        raise ValueError(f"{name}: {' '.join(made.errors.values())}")

    marks: dict[str, Html] = {
        "calculator": html(' id="{0}-calculator" data-calculator="{0}"', name),
        "screen": html(' data-screen="{}"', name),
        "explorer": html(' id="{}-calculator"', name),
    }
    # Search stops skipping at the first end tag of the same name, so no view may use this one.
    return html(
        '<section class="widget {}" data-{}="{}" data-state="{}" data-bundles="{}"{}{}'
        " data-search-exclude>"
        '<div class="widget-body">{}</div>{}</section>',
        kind,
        "dormant" if dormant else "widget",
        name,
        json.dumps(state),
        " ".join(browser_package.bundles_for(_module_of(site, name))),
        marks.get(kind),
        made.title and html(' role="group" aria-label="{}"', made.title),
        body,
        [
            kind == "screen" and _AWAKE,
            kind not in ("bar", "resume") and (_WAKING if dormant else _STATUS),
        ],
    ).text
