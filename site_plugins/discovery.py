"""Finds the calculators that the games declare, so that no list of them has to be kept."""

import functools
import pkgutil
from importlib import import_module

from jteam.book.catalogue import Catalogue, calculators_in
from jteam.book.charts.explorer import Explorer
from site_plugins.project import BuildError

_PACKAGES = ("jteam.janus.calculators", "jteam.janus.explorers", "jteam.spacecrew.calculators")


@functools.cache
def catalogue() -> Catalogue:
    """Return the catalogue of every calculator that is declared in the games' folders."""
    modules: dict[str, str] = {}
    for package in _PACKAGES:
        for found in pkgutil.iter_modules(import_module(package).__path__, package + "."):
            for name in calculators_in(found.name):
                if modules.setdefault(name, found.name) != found.name:
                    raise BuildError(f"{modules[name]} and {found.name} both declare “{name}”.")
    return Catalogue(modules)


def explorers() -> list[str]:
    """Return the IDs of the calculators that answer with charts."""
    found = catalogue()
    return [name for name in found.modules if isinstance(found.calculator(name), Explorer)]


def calculators() -> list[str]:
    """Return the IDs of all the other calculators."""
    return [name for name in catalogue().modules if name not in explorers()]
