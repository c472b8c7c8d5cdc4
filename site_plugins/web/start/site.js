// Where the site is, and what the bundler put there.

/** Filled in by the bundler: hashed file names, and the limits that the package states. */
export const build = JTEAM_BUILD;

export const root = new URL("../../", import.meta.url);

export const address = (path) => new URL(path, root).href;

/** Sites of one owner share an origin, so all that we store is named after our own path. */
export const storageName = (name) => `jteam:${root.pathname}:${name}`;
