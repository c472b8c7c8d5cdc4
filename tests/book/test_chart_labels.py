import pytest

from jteam.book.charts import plots
from jteam.charts import Chart
from tests.tab import View

TENTHS = ["0.0", "0.1", "0.2", "0.3", "0.4", "0.5", "0.6", "0.7", "0.8", "0.9", "1.0"]


def drawn(xs, kind, ys=None):
    ys = ys or [0.5] * len(xs)
    return View(plots.plot(Chart("A title", "An axis", xs, {"A series": ys}, kind)).text)


def x_labels(view):
    flat = [label["text"] for label in view.having("class") if label["class"] == "x"]
    spans = [element for element in view.elements if element["tag"] == "span"]
    return flat + [
        span["text"] for span in spans if span["parent"].get("class") == "vertical-labels"
    ]


@pytest.mark.parametrize("kind", ["lines", "columns", "heat"])
@pytest.mark.parametrize("xs", [[n / 10 for n in range(11)], [n * 0.1 for n in range(11)]])
def test_every_tenth_from_0_to_1_has_its_label(xs, kind):
    assert x_labels(drawn(xs, kind)) == TENTHS


@pytest.mark.parametrize("kind", ["lines", "columns", "heat"])
@pytest.mark.parametrize("count", [20, 21, 30, 200])
def test_every_name_has_its_label(count, kind):
    names = [f"Fighter {n}" for n in range(count)]
    assert x_labels(drawn(names, kind)) == names


def test_names_keep_their_labels_when_the_first_looks_like_a_number():
    names = ["47"] + [f"Agent {n}" for n in range(14)]
    assert x_labels(drawn(names, "columns")) == names


def test_a_long_run_of_numbers_is_still_labelled_at_intervals():
    assert x_labels(drawn(range(30), "lines")) == [str(n) for n in range(0, 30, 3)]


def test_the_panels_of_one_chart_share_a_scale_and_each_draws_its_own_points():
    view = drawn([f"Fighter {n}" for n in range(30)], "lines", [0.25] * 15 + [1] * 15)
    lines = [line["points"].split() for line in view.having("points")]
    heights = [[point.partition(",")[2] for point in line] for line in lines]
    assert heights == [["75.00"] * 15, ["0.00"] * 15]


def test_a_ranking_shows_30_names_and_says_when_it_leaves_any_out():
    names = [f"Fighter {n}." for n in range(31)]
    whole = drawn(names[:30], "ranking").text
    assert [name for name in names if name in whole] == names[:30]
    assert "top" not in whole
    assert "These are the top 8. All 31 are under “The numbers”." in drawn(names, "ranking").text


def test_an_axis_of_tiny_chances_has_plain_percentages():
    view = drawn([1, 2], "columns", [1e-9, 4e-9])
    labels = [label["text"] for label in view.having("class") if label["class"] == "y"]
    assert labels == ["0%", "0.025%", "0.05%", "0.075%", "0.1%"]
