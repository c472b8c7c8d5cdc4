// The theme's settings in local storage. The only one that we use is the reader's palette.

/**
 * Define the two global functions through which the theme reads and writes its settings. The
 * theme's inline script calls one of them before the first paint. We replace the theme's own
 * versions because they throw if storage is blocked.
 */
export function provideThemeStorage(siteRoot) {
  const keyFor = (name) => `${siteRoot.pathname}.${name}`;
  window.__md_get = (name) => {
    try {
      return JSON.parse(localStorage.getItem(keyFor(name)));
    } catch {
      return null;
    }
  };
  window.__md_set = (name, value) => {
    try {
      localStorage.setItem(keyFor(name), JSON.stringify(value));
    } catch {
      // Storage is blocked, so the setting lasts only for this visit.
    }
  };
}
