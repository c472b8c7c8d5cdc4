"""Draws the charts that a workbench script shows. They arrive as data, never as markup."""

import json

from jteam.book import controls
from jteam.book.charts.captioned_chart import figure
from jteam.book.html import Html, html
from jteam.book.widget import Widget
from jteam.charts import Chart
from jteam.hints import Sequence


class ScriptCharts(Widget):
    """Keeps each chart that a script has shown as JSON in its state, until the next run."""

    def follow_link(self, query: Sequence[Sequence[str]]) -> None:
        self.do_clear()

    def do_clear(self) -> None:
        self.state.clear()

    def do_show(self, data: str) -> None:
        """Add a chart. `data` is the arguments of a `Chart`, as a JSON object."""
        try:
            Chart(**json.loads(data))
        except TypeError:
            raise ValueError("The script sent something that is not a chart.") from None
        self.state[f"chart.{len(self.state):02}"] = data

    def view(self) -> Html:
        charts = [figure(Chart(**json.loads(data))) for _, data in sorted(self.state.items())]
        return html('{}<div class="charts">{}</div>', controls.error(self), charts)
