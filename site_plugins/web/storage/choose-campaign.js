// Chooses the campaign that a page opens. The book uses that campaign's switches until play has
// loaded and opened the campaign.
//
// At first, each page opens the device's current campaign. Once the reader plays or visits a play
// screen, the tab is "pinned". It then stays with its campaign, even if another tab changes
// campaign.

import { sessionStore } from "./web-storage.js";

let pinned = sessionStore.text("campaign") || "";
let open = "";

/** Return the id of the campaign that play last said was open. */
export const openCampaignId = () => open;

/**
 * Return the id of the campaign for this tab's next page, or "" if play must find or make one.
 * `isImporting` means that a format 1 save is about to be imported. That will change the device's
 * current campaign, so only a pinned campaign can be chosen.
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
