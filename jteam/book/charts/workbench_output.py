"""Draws the charts made by a reader's own Python script on the Workbench page.

The script sends each chart as data, never as HTML.
"""

import json

from jteam.book import controls
from jteam.book.charts.captioned_chart import figure
from jteam.book.html import Html, html
from jteam.book.widget import Widget
from jteam.charts import Chart
from jteam.typing_compat import Sequence


class ScriptCharts(Widget):
    """The widget that shows the charts made by the latest run of a reader's Python script."""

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
