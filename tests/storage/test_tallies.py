"""Which fields of a sheet are tallied for an evening's recap."""

import pytest

from jteam.fields import Number
from jteam.play import campaign_diffs, crew_data_types, janus_data_types
from jteam.play.schema import COUNTED, SUMMED, WHOLE, Stored
from jteam.storage.log import wound_and_xp_tallies
from tests import monkey


@pytest.mark.parametrize(
    ("collection", "record"),
    [("characters", janus_data_types.CHARACTER), ("crew", crew_data_types.MEMBER)],
)
@pytest.mark.parametrize(
    ("merge", "expected"), [(COUNTED, [("luck", 1, 3)]), (SUMMED, []), (WHOLE, [])]
)
def test_a_forks_field_is_tallied_only_if_it_is_counted(
    monkeypatch, collection, record, merge, expected
):
    campaign = monkey.furnished("party").save
    key, sheet = next(iter(campaign[collection].items()))
    luck = Stored(Number("Luck", 0, 9), default=0, merge=merge)
    monkeypatch.setitem(record.fields, "luck", luck)
    before = campaign | {collection: campaign[collection] | {key: sheet | {"luck": 1}}}
    after = campaign | {collection: campaign[collection] | {key: sheet | {"luck": 3}}}

    found = wound_and_xp_tallies.unexplained(
        campaign_diffs.between(before, after), before, after, None
    )

    assert [(tally["what"], tally["before"], tally["after"]) for tally in found] == expected
