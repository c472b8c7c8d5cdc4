// Chooses the campaign that a page opens. The book takes its switches from it, and play opens it.
//
// At first, each page opens the device's current campaign. Once the reader plays or visits a play
// screen, the tab is "pinned". It then stays with its campaign, even if another tab switches.

import { sessionStore } from "./web-storage.js";

let pinned = sessionStore.text("campaign") || "";
let open = "";

/** Return the id of the campaign that play last said was open. */
export const openCampaignId = () => open;

/**
 * Return the id of the campaign for this tab's next page, or "" if play must first find or make one.
 * While the first release's save `isImporting`, the current campaign is about to change.
 */
export function chooseCampaign(index, { isImporting = false } = {}) {
  const candidates = isImporting ? [pinned] : [pinned, index.current?.value];
  return candidates.find((id) => index[`about/${id}`] && !index[`bin/${id}`]) ?? "";
}

/** Take note of the campaign that one of Python's replies has opened or pinned. */
export function noteCampaign(reply) {
  open = reply.campaign ?? open;
  if (reply.pinned && reply.pinned !== pinned) {
    pinned = reply.pinned;
    sessionStore.write("campaign", pinned);
  }
}
