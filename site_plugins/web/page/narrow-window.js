// Whether the window is as narrow as an upright phone's. Python then draws less.

const query = matchMedia("(max-width: 34em)");
let isNarrow = query.matches;

export const isWindowNarrow = () => isNarrow;

/** Call `onChange` whenever the window becomes narrow or stops being so. */
export function watchWindowWidth(onChange) {
  query.addEventListener("change", () => {
    // While the page is being printed, the query measures the paper instead.
    if (matchMedia("print").matches || query.matches === isNarrow) return;
    isNarrow = query.matches;
    onChange();
  });
}
