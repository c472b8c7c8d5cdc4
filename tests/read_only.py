"""Makes campaigns read-only during the tests, so that a widget which writes to one fails.

A campaign is plain dicts and lists, and a command returns a new campaign that shares whatever it
left alone. Freezing keeps that sharing, so it costs only as much as the command changed.
"""

from jteam.merge.versioned_campaign import CampaignCopy
from jteam.screens.campaign_access_for_widgets import PlayContext
from jteam.storage.loaded_campaign import OpenCampaign


class CampaignWriteError(AssertionError):
    """A campaign was changed in place. The app would show a `ValueError` as a mere refusal."""


def _refuse(self, *arguments, **named):
    raise CampaignWriteError("A campaign is read-only. Change it with a command from jteam.play.")


class ReadOnlyDict(dict):
    __setitem__ = __delitem__ = __ior__ = _refuse
    clear = pop = popitem = setdefault = update = _refuse

    def __reduce__(self):
        """Let `copy.deepcopy` make an ordinary dict."""
        return dict, (dict(self),)


class ReadOnlyList(list):
    __setitem__ = __delitem__ = __iadd__ = __imul__ = _refuse
    append = clear = extend = insert = pop = remove = reverse = sort = _refuse

    def __reduce__(self):
        """Let `copy.deepcopy` make an ordinary list."""
        return list, (list(self),)


def frozen(value):
    """Return a value that cannot be changed at any depth, reusing the parts that already cannot."""
    if type(value) is dict:
        return ReadOnlyDict({key: frozen(part) for key, part in value.items()})
    if type(value) is list:
        return ReadOnlyList([frozen(item) for item in value])
    if isinstance(value, CampaignCopy):
        campaign = frozen(value.campaign)
        return CampaignCopy(value.id, campaign, value.versions, value.left_out, value.game)
    return value


class _FrozenAttribute:
    """Freezes what is assigned to an attribute. With no `__get__`, reading costs nothing extra."""

    def __init__(self, name):
        self._name = name

    def __set__(self, instance, value):
        vars(instance)[self._name] = frozen(value)


def freeze_campaigns(monkeypatch):
    """Freeze each attribute through which a widget can reach a campaign."""
    attributes = (
        (PlayContext, "campaign"),
        (PlayContext, "stored_campaign"),
        (OpenCampaign, "copy"),
    )
    for owner, name in attributes:
        monkeypatch.setattr(owner, name, _FrozenAttribute(name), raising=False)
