"""Renders calculators and other interactive widgets to HTML while the site is being built.

It uses the same code as the browser, so a page shows each widget before Python has started.
"""

import json

from jteam import parsing
from jteam.book.calculator_form import Form
from jteam.book.html import NOTHING, Html, html, join
from jteam.book.widget import Widget
from jteam.book.widget_context import Context
from site_plugins.bundle import python_bundles, supported_browsers
from site_plugins.bundle.authors_python_files import ProjectCode
from site_plugins.calculator_and_table_registry import Site

_STATUS = html(
    '<p class="widget-status"><span class="when-loading">Starting the calculator…</span>'
    '<span class="when-no-script">This is a worked example: changing it needs JavaScript.</span>'
    '<span class="when-broken">Something went wrong here. Reloading the page may help.</span>'
    '<span class="when-unable">This browser is too old for the calculators, or has WebAssembly'
    " turned off. They need {}, or later. You can still read and print the rules.</span>"
    '<span class="when-failed">The calculator could not load.'
    ' <button type="button" class="btn" data-retry>Retry</button></span></p>',
    supported_browsers.NEEDED,
)
_DORMANT_STATUS = html(
    '<p class="widget-status"><span class="when-broken">This could not load.'
    ' <button type="button" class="btn" data-retry>Retry</button></span></p>'
)
_KEEP_AWAKE = html(
    '<label class="check awake" hidden><input type="checkbox" data-keep-awake>'
    "Keep the screen awake during play</label>"
)


def check_options(made: Widget, options: list[str]) -> None:
    """Raise a `ValueError` if a page's author has set a field that the widget does not have."""
    for option in options:
        if not made.has_field(option):
            known = parsing.listed(sorted(filter(made.has_field, made.fields)), "and") or "none"
            raise ValueError(
                f"{made.name} has no option {parsing.quoted(option)}. Its options: {known}."
            )


def _module_of(site: Site, name: str) -> str:
    return site.add_on.widget_module(name) or site.catalogue.module_of(name)


def _bundle_attributes(site: Site, kind: str, name: str) -> Html:
    """Return the HTML attributes that tell the page's JavaScript which Python a widget needs.

    `data-bundles` names the files to download. A widget that is neither a calculator nor a full
    screen also gets `data-imports`, which names modules to import in the background.
    """
    module = _module_of(site, name)
    bundles = html(' data-bundles="{}"', " ".join(ProjectCode(site).bundles_for(module)))
    if kind == "screen" or site.catalogue.has(name):
        return bundles
    imports = python_bundles.imports_beyond_play(module)
    return html('{} data-imports="{}"', bundles, " ".join(imports))


def _attributes(site: Site, kind: str, made: Widget) -> Html:
    """Return the attributes of a widget's element, other than its class, name and state."""
    attributes = [_bundle_attributes(site, kind, made.name)]
    if kind in ("calculator", "explorer"):
        attributes.append(html(' id="{}-calculator"', made.name))
    if kind in ("calculator", "screen"):
        attributes.append(html(' data-{}="{}"', kind, made.name))
    if kind == "screen":
        # A screen is built empty, so a reader who has a campaign sees it only once Python draws it.
        attributes.append(html(' data-built-empty=""'))
    if isinstance(made, Form) and made.calculator.switches:
        # The built answer is hidden from a reader who has changed any of these switches.
        attributes.append(html(' data-built-under="{}"', " ".join(made.calculator.switches)))
    if isinstance(made, Form) and made.calculator.remembers:
        # The built answer is hidden from a reader who has a character of their own in this game.
        attributes.append(html(' data-remembers="{}"', made.calculator.remembers.game))
    if made.title:
        attributes.append(html(' role="group" aria-label="{}"', made.title))
    return join(attributes)


def _below_body(kind: str, dormant: bool) -> Html:
    """Return the HTML that goes beneath a widget, such as its status line.

    The page's JavaScript looks after this part, and Python never redraws it.
    """
    if kind in ("bar", "resume"):
        return NOTHING
    if dormant:
        return _DORMANT_STATUS
    return join([_KEEP_AWAKE, _STATUS]) if kind == "screen" else _STATUS


def widget(site: Site, kind: str, name: str, options: dict[str, str], dormant: bool) -> str:
    """Return a widget's HTML, with its fields set to `options`.

    A `dormant` widget stays idle until the page's JavaScript wakes it, so it does not start Python
    when the page loads. An unknown or invalid option raises `ValueError`.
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

    # Search stops skipping at the first end tag of the same name, so no view may use this one.
    return html(
        '<section class="widget {}" data-{}="{}" data-state="{}"{} data-search-exclude>'
        '<div class="widget-body">{}</div>{}</section>',
        kind,
        "dormant" if dormant else "widget",
        name,
        json.dumps(state),
        _attributes(site, kind, made),
        body,
        _below_body(kind, dormant),
    ).text
