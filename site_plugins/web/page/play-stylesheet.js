// A play screen links to play's stylesheet. Any other page starts without it, and adds it here.

const LINK_ID = "jteam-play-styles";
/** The attempt to load the stylesheet that is under way, if there is one. */
let attempt;

export const playStylesheetLinkIn = (page) => page.getElementById(LINK_ID);

function hasLoaded(link) {
  try {
    return link.sheet.cssRules.length > 0;
  } catch {
    return false; // After a network error, the browser has no sheet or refuses to show its rules.
  }
}

async function load(href) {
  const earlierLink = playStylesheetLinkIn(document);
  if (earlierLink) {
    if (hasLoaded(earlierLink)) return;
    await fetch(href, { cache: "reload" }); // This replaces any "not found" in the browser's cache.
    earlierLink.remove();
  }
  const link = document.createElement("link");
  Object.assign(link, { id: LINK_ID, rel: "stylesheet", href });
  // It goes straight after our main stylesheet, so that an author's own CSS still comes last.
  document.querySelector("script[data-root] + link").after(link);
  await new Promise((resolve, reject) => {
    link.onload = resolve;
    link.onerror = () => reject(new Error(`${href} could not be loaded`));
  });
}

/** Resolves once the document has play's styles. After a failure, the next call tries again. */
export async function loadPlayStylesheet(href) {
  attempt ??= load(href).finally(() => {
    attempt = undefined;
  });
  await attempt;
}
