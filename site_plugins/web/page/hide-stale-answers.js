// The build gives each calculator an example answer, worked out with the default switches. Until
// Python has drawn the calculator, that answer is hidden from a reader whose switches differ, or
// who has a character of their own. Text that follows a switch is hidden until the shell starts.
// The script in each page's head uses this too, so it must not import the rest of the shell.

/** In local storage: the switches that were last known to differ from their defaults. */
export const CHANGED_SWITCHES = "changed-switches";

/** In local storage: the character whom the reader last built or picked, by the game's name. */
export const REMEMBERED_CHARACTERS = "remembered-characters";

/** Return a selector for the example answers that depend on a switch. */
export const answersUsingSwitch = (name) => `[data-built-under~="${CSS.escape(name)}"] .answer`;

/** Hide whatever these selectors match, in place of what was hidden before. */
export function hideOnly(selectors) {
  // The security policy allows no style element, but it allows a constructed sheet.
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(`${selectors.join()} { visibility: hidden }`);
  document.adoptedStyleSheets = selectors.length ? [sheet] : [];
}
