"""Lets a test read the events that the shell sends to Python, and add fields to them."""

# The shell turns each event into JSON just before it sends the event.
_WATCH_EVENTS = """const { stringify } = JSON;
    window.sentEvents = [];
    JSON.stringify = (value, ...rest) => {
        const isEvent = value?.states && value.seed;
        if (isEvent) sentEvents.push(value);
        return stringify(isEvent ? { ...value, ...window.addedFields } : value, ...rest);
    };"""


def watch_events(reader):
    """Watch the events of every page that this reader loads from now on, in any tab."""
    reader.page.context.add_init_script(_WATCH_EVENTS)


def sent_events(reader):
    return reader.page.evaluate("() => sentEvents")


def add_to_events(reader, **fields):
    """Add these fields to each later event of this page. They replace any earlier call's fields."""
    reader.page.evaluate("(fields) => { window.addedFields = fields }", fields)
