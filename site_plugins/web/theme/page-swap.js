// Downloads another page of the site, and puts its parts in place of those that are shown.

import { loadPlayStylesheet, playStylesheetLinkIn } from "../page/play-stylesheet.js";
import { component } from "./class-names-and-elements.js";

/** The theme's components that differ from page to page. */
const COMPONENTS = ["skip", "announce", "header-topic", "container"];
/** The attributes of the body that differ from page to page. */
const BODY_ATTRIBUTES = ["data-game-name", "data-has-screen"];
/** The tags in the head that differ from page to page. */
const HEAD_TAGS = `meta:is([name=description], [name=jteam-build], [property]),
  link:is([rel=canonical], [rel=prev], [rel=next])`;

/**
 * Make a page's relative addresses absolute, so that they still work once the address bar changes.
 * Stylesheets are left alone, because the browser would load them again and restyle the whole page.
 */
export function makeAddressesAbsolute(page, pageAddress) {
  const selectors = { href: "a[href], head link[href]:not([rel=stylesheet])", src: "img[src]" };
  for (const [attribute, selector] of Object.entries(selectors)) {
    for (const element of page.querySelectorAll(selector)) {
      try {
        const written = element.getAttribute(attribute);
        const { href } = new URL(written, pageAddress);
        // Setting an icon's address makes the browser fetch it again, even if nothing changed.
        if (href !== written) element.setAttribute(attribute, href);
      } catch {
        // A malformed address leads nowhere from any page.
      }
    }
  }
}

/** Show or hide the bar at the top of the window. Its styles make it wait a moment to appear. */
export function showProgress(isLoading) {
  component("progress")?.style.setProperty("--md-progress-value", isLoading ? 5 : 0);
}

/** Return the address of the site that a page belongs to, or undefined if we did not build it. */
export function siteRootOf(page, pageAddress) {
  const pathToRoot = page.querySelector("script[data-root]")?.dataset.root;
  return pathToRoot && new URL(pathToRoot, pageAddress).href;
}

/** Download and parse a page. Throw if it is missing, or belongs to another site on this host. */
export async function fetchPage(href, siteRoot, signal) {
  const response = await fetch(href, { signal });
  if (!response.ok) throw new Error(`${href} answered ${response.status}`);
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  if (siteRootOf(page, href) !== siteRoot) throw new Error(`${href} is not a page of this site`);
  makeAddressesAbsolute(page, href);
  const link = playStylesheetLinkIn(page);
  if (link) await loadPlayStylesheet(new URL(link.getAttribute("href"), href).href);
  return page;
}

/**
 * Run the scripts that an author wrote into a page. A script element that DOMParser made never
 * runs, so each is replaced with a copy.
 */
function runScripts() {
  for (const parsed of document.querySelectorAll("article script")) {
    const script = document.createElement("script");
    for (const { name, value } of parsed.attributes) script.setAttribute(name, value);
    script.async = false;
    script.textContent = parsed.textContent;
    parsed.replaceWith(script);
  }
}

/** Show a page that `fetchPage` returned. */
export function swapPage(page) {
  document.title = page.title;
  for (const tag of document.head.querySelectorAll(HEAD_TAGS)) tag.remove();
  document.head.append(...page.head.querySelectorAll(HEAD_TAGS));
  for (const name of BODY_ATTRIBUTES) {
    if (page.body.hasAttribute(name))
      document.body.setAttribute(name, page.body.getAttribute(name));
    else document.body.removeAttribute(name);
  }
  for (const name of COMPONENTS) {
    const replacement = component(name, page);
    if (replacement) component(name)?.replaceWith(replacement);
  }
  runScripts();
}
