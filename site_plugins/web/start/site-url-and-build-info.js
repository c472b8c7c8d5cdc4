// Where the site is, and what the bundler put there.

/** Filled in by the bundler: hashed file names, and the limits that the package states. */
export const build = JTEAM_BUILD;

/** Whether the site has play screens and campaigns. Without them, it has only the book. */
export const hasPlayAddOn = Boolean(build.playBundle);

export const root = new URL("../../", import.meta.url);

/** Return the full address of a path within the site. */
export const address = (path) => new URL(path, root).href;

/**
 * Return a name to store something under. It includes the site's path, as sites can share an
 * origin.
 */
export const storageName = (name, path = root.pathname) => `jteam:${path}:${name}`;
