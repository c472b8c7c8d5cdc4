// The build draws each play screen with an empty campaign. Until Python has drawn the screen, the
// styles hide it from a reader who has a campaign of their own.
// The script in each page's head uses this too, so it must not import the rest of the shell.

/** In local storage: set while the database holds a campaign. A page reads it before it paints. */
export const HAS_CAMPAIGN = "has-campaign";

export function hideEmptyScreenIf(hasCampaign) {
  document.documentElement.toggleAttribute("data-has-campaign", hasCampaign);
}
