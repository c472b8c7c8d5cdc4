// Reads the address that opened the page.

import { LONGEST_TEXT } from "../storage/web-storage.js";

/** Whether the address carries sheets or a campaign that someone has shared. */
export const hasSharedData = () => /^#share(=|%3D)/i.test(location.hash);

/** Return the query as [name, text] pairs. */
export function linkQuery() {
  // An email may turn "&" into "&#38;". The "#" then puts the rest of the query in the fragment.
  const whole = (location.search + location.hash).replace(/&#(0*38|x0*26);/gi, "&");
  return [...new URLSearchParams(whole.split("#")[0].slice(0, LONGEST_TEXT))];
}

/** Return [switch, setting] for each "ruling.SWITCH" in a query, however it has been spelled. */
export function switchesInLink(query) {
  return query.flatMap(([name, text]) => {
    const switchName = name.trim().toLowerCase().split("ruling.")[1];
    const words = text.toLowerCase().match(/[a-z\d]+/g) ?? [];
    return switchName ? [[switchName, words.join("_")]] : [];
  });
}
