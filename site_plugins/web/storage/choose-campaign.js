// Chooses the campaign that a page opens. The book uses that campaign's switches until play has
// loaded and opened the campaign.
//
// At first, each page opens the device's current campaign. Once the reader plays, visits a play
// screen or taps Stay, the tab is "pinned". It then stays with its campaign, even if another tab
// changes campaign.

import { sessionStore } from "./web-storage.js";

/** In session storage: the id of the campaign that this tab is pinned to. */
const PINNED_CAMPAIGN = "campaign";
/** In session storage: the id of the campaign that the reader last turned down by tapping Stay. */
const DECLINED_CAMPAIGN = "declined-campaign";

let pinned = sessionStore.text(PINNED_CAMPAIGN) || "";
let declined = sessionStore.text(DECLINED_CAMPAIGN) || "";
let open = "";

/** Return the id of the campaign that play last said was open. */
export const openCampaignId = () => open;

/** Return the id of the campaign that this tab is pinned to, or "" if none. */
export const pinnedCampaignId = () => pinned;

/** Return the id of the campaign that this tab must not offer to change to, or "" if none. */
export const declinedCampaignId = () => declined;

function setDeclined(id) {
  declined = id;
  sessionStore.write(DECLINED_CAMPAIGN, id);
}

/** Return the id of the campaign for this tab's next page, or "" if play must find or make one. */
export function chooseCampaign(index) {
  const isStored = (id) => index[`about/${id}`] && !index[`bin/${id}`];
  return [pinned, index.current?.value].find(isStored) ?? "";
}

/** Record which campaigns one of Python's replies says are open, pinned and declined. */
export function noteCampaign(reply) {
  open = reply.campaign ?? open;
  if (reply.pinned && reply.pinned !== pinned) {
    pinned = reply.pinned;
    sessionStore.write(PINNED_CAMPAIGN, pinned);
    setDeclined(""); // The tab has changed campaign, so an earlier Stay no longer applies.
  }
  if (reply.declined_campaign) setDeclined(reply.declined_campaign);
}
