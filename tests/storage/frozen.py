"""The frozen backups, which every later release must open whole."""

import json
from pathlib import Path

FIXTURES = Path(__file__).with_name("fixtures")


def backup(version=1):
    return json.loads((FIXTURES / f"backup-v{version}.json").read_text(encoding="utf-8"))


def save(version=1):
    if version == 1:
        return {key: part for key, part in backup(1).items() if key != "log"}
    return backup(version)["campaigns"][0]["save"]


def log(version=1):
    return backup(1)["log"] if version == 1 else backup(version)["campaigns"][0]["log"]


def migrated_from_2(save):
    """What a campaign of version 2 must become."""
    changed = {
        subject: {unit: version for unit, version in own.items() if unit != "was"}
        for subject, own in save["changed"].items()
    }
    return save | {"version": 3, "changed": changed}


def migrated():
    """What the campaign of version 1 must become."""
    expected = save(1) | {"checks": {}, "encounters": {}, "house": {}, "name": "My campaign"}
    for holder in (expected["ship"], *expected["pairings"].values()):
        holder["latest"] = [roll | {"results": {}, "when": ""} for roll in holder.pop("told")]
    expected["choices"]["c8c416f0fba31"]["band"] = "7-9"
    return {key: part for key, part in expected.items() if key not in ("format", "version")}
