"""The kinds of import-linter contract that `pyproject.toml` uses beside the built-in kinds.

A game is any package in `jteam`, other than the book, that has a `game` module. So a new game is
covered by these contracts without being listed.
"""

import graphlib

import grimp
from importlinter import Contract, ContractCheck, fields, output
from importlinter.contracts.layers import Layer, LayersContract, ModuleTail

GAMES_LAYER = Layer({ModuleTail("GAMES")})


def games_in(graph):
    """Return the folder name of each game."""
    packages = graph.find_children("jteam") - {"jteam.book"}
    return {name.removeprefix("jteam.") for name in packages if f"{name}.game" in graph.modules}


def _games_named_by(module, games):
    parts = module.split(".")
    return {game for game in games if game in parts or parts[-1].startswith(f"{game}_")}


class LayersWithGames(LayersContract):
    """A layers contract in which "GAMES" stands for every game, each independent of the others."""

    def check(self, graph, verbose, **options):
        games = Layer({ModuleTail(name) for name in games_in(graph)}, is_independent=True)
        self.layers = [games if layer == GAMES_LAYER else layer for layer in self.layers]
        return super().check(graph, verbose, **options)


class _ListsProblems(Contract):
    """A contract that is kept if its method `problems` returns no messages."""

    def check(self, graph, verbose, **options):
        problems = self.problems(graph)
        return ContractCheck(kept=not problems, metadata={"problems": problems})

    def render_broken_contract(self, check):
        for problem in check.metadata["problems"]:
            output.print_error(problem, bold=False)


class OwnGameOnly(_ListsProblems):
    """A module in `packages` may import a game's code only if it belongs to that game itself.

    A module belongs to a game if it is in a folder with the game's name, or if its own name starts
    with the game's, as `janus_markdown_blocks` does. The modules in `serving_every_game` are
    exempt.
    """

    packages = fields.ListField(subfield=fields.StringField())
    serving_every_game = fields.ListField(subfield=fields.StringField(), default=[])

    def problems(self, graph):
        games = games_in(graph)
        importers = set(self.packages)
        for package in self.packages:
            importers |= graph.find_descendants(package)
        problems = [
            f"{module} is exempt, but does not exist."
            for module in self.serving_every_game
            if module not in importers
        ]
        for importer in sorted(importers - set(self.serving_every_game)):
            other_games = games - _games_named_by(importer, games)
            for imported in sorted(graph.find_modules_directly_imported_by(importer)):
                # Play serves every game, so any screen may import one of its game modules.
                is_in_play = imported.startswith("jteam.play.")
                if _games_named_by(imported, other_games) and not is_in_play:
                    problems.append(f"{importer} is not allowed to import {imported}.")
        return problems


class NoCycles(_ListsProblems):
    """No module imports itself through others. Imports under `if TYPE_CHECKING` do not count."""

    def problems(self, graph):
        at_run_time = grimp.build_graph(
            *self.session_options["root_packages"],
            exclude_type_checking_imports=True,
            cache_dir=None,
        )
        imports = {
            module: at_run_time.find_modules_directly_imported_by(module)
            for module in at_run_time.modules
        }
        try:
            graphlib.TopologicalSorter(imports).prepare()
        except graphlib.CycleError as error:
            return ["These imports form a cycle: " + " -> ".join(reversed(error.args[1]))]
        return []
