"""Downloading a backup, from the backup screen or from the bar."""

from jteam.saves import backup, log
from jteam.widgets.context import Context


def download_stored(context: Context, which: str) -> None:
    """The browser hands over the stored text itself, so that nothing alters it on the way."""
    context.reply["download_stored"] = which
    context.tell("Downloaded, exactly as it is stored.")


def export(context: Context) -> None:
    if context.store.condition == "newer":
        download_stored(context, "stored")
        return
    text, left_out = backup.export(context.own, log.sound(context.event["log"]))
    name = f"jteam-backup-{context.when[:10]}.json"
    context.reply["download"] = {"name": name, "type": "application/json", "text": text}
    context.reply["backup"] = "made"
    trimmed = f" The oldest {left_out} log entries did not fit." if left_out else ""
    context.tell(f"Exported as {name}.{trimmed}")
