// A play screen links to play's stylesheet. Any other page starts without it, and adds it here.

import { address, build } from "../start/site-url-and-build-info.js";

const LINK_ID = "jteam-play-styles";
let loading;
let hasFailed = false;

export const linksToPlayStylesheet = (page) => Boolean(page.getElementById(LINK_ID));

async function addLink() {
  const href = address(build.playStylesheet);
  // A second attempt must get past any "not found" that the browser has cached.
  if (hasFailed) await fetch(href, { cache: "reload" });
  const link = document.createElement("link");
  Object.assign(link, { id: LINK_ID, rel: "stylesheet", href });
  // It goes straight after our main stylesheet, so that an author's own CSS still comes last.
  document.querySelector("script[data-root] + link").after(link);
  await new Promise((resolve, reject) => {
    link.onload = resolve;
    link.onerror = () => {
      link.remove();
      reject(new Error(`${href} could not be loaded`));
    };
  });
}

/** Resolves once the document has play's styles. After a failure, the next call tries again. */
export async function loadPlayStylesheet() {
  if (build.playStylesheet && !linksToPlayStylesheet(document)) loading ??= addLink();
  try {
    await loading;
  } catch (error) {
    loading = undefined;
    hasFailed = true;
    throw error;
  }
}
