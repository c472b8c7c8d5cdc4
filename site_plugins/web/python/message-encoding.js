// Passes events to Python, and replies back, as text. This needs no page, so it also runs in Node.

// MicroPython cannot take one string larger than its whole heap, which starts at 1 MB.
const EVENT_PIECES = /.{1,100000}/gsu;
// JSON.stringify writes half of a surrogate pair as an escape. An escaped backslash is matched too,
// so that the text after it is not taken for such an escape.
const BACKSLASH_OR_LONE_SURROGATE = /\\\\|\\ud[89a-f]../g;
const MORE_TO_COME = "\n";

/** Half of a surrogate pair has no UTF-8 form, and MicroPython would keep it as broken bytes. */
function withoutLoneSurrogates(json) {
  return json.replace(BACKSLASH_OR_LONE_SURROGATE, (found) =>
    found === "\\\\" ? found : "\ufffd",
  );
}

/**
 * Send an event's JSON to `jteam.app`, given its `handle` and `more`, and return the reply's JSON.
 * A long reply comes in parts. Each part but the last ends in a marker, which is dropped.
 */
export function exchange({ handle, more }, eventText) {
  let part = handle(...withoutLoneSurrogates(eventText).match(EVENT_PIECES));
  let reply = "";
  while (part.endsWith(MORE_TO_COME)) {
    reply += part.slice(0, -MORE_TO_COME.length);
    part = more();
  }
  return reply + part;
}
