// Shows one of Python's replies: it draws the views, and then does what else the reply asks.

import { prepareLink } from "../transfer/share-link-or-backup.js";
import { announceReply, performRequests } from "./announce-copy-and-scroll.js";
import { followSwitches } from "./apply-rule-switches.js";
import { pauseWhatCameUnderFinger } from "./double-tap-guard.js";
import { nextOutcomes, revealNextOutcomes } from "./scroll-to-outcomes.js";
import { keepUnderFinger } from "./update-html.js";

export function showReply(reply, event, widgets) {
  const acting = widgets.element(event.widget);
  const tapped = [event.action, ...(event.arguments ?? [])].join("|");
  const scrollBack = acting && keepUnderFinger(acting, tapped);
  // Undo or Redo, in the bottom bar, may bring back a roll that is still to be made.
  const rollMayComeBack = event.widget === "bar" && !nextOutcomes();
  widgets.draw(reply.views);
  if (reply.switches) followSwitches(reply.switches);
  announceReply(reply);
  if (reply.sharing) prepareLink(reply.sharing);
  // This measures the page, so it must come after all drawing and before any other scrolling.
  scrollBack?.();
  performRequests(reply, acting);
  if (reply.reveal_outcomes || rollMayComeBack) revealNextOutcomes();
  if (reply.roll_ended) pauseWhatCameUnderFinger(tapped);
}
