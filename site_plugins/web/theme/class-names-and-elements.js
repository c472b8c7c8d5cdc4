// Names and elements in the theme's HTML that more than one script needs.

/** The classes that style an element as a page's main column, and as the text within it. */
export const CLASSES = { column: "md-content", text: "md-typeset" };

/** A selector for everything below the header: the tabs, the menu, the content and the footer. */
export const PAGE_BODY = ".md-container";

/** Return one of the parts of a page that the theme's templates name, such as "header". */
export const component = (name, page = document) =>
  page.querySelector(`[data-md-component=${name}]`);

/** Return the element that holds the page's own text and widgets. */
export const pageContent = () => component("content");

/** Return the element that a fragment such as "#damage" names, or null if there is none. */
export function elementAt(hash) {
  const id = hash.slice(1);
  try {
    return document.getElementById(id) ?? document.getElementById(decodeURIComponent(id));
  } catch {
    return null; // The fragment has a stray "%".
  }
}
