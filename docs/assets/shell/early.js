// Inlined in each page's head, to run before anything else has been downloaded.

// Note what the reader does until the shell arrives to take over.
window.jteamEarly = [];
for (const type of ["click", "input", "change"]) {
  addEventListener(type, (event) => window.jteamEarly?.push(event));
}

// The theme's storage helpers throw where storage is blocked, which would end instant navigation.
for (const name of ["__md_get", "__md_set"]) {
  const helper = window[name];
  window[name] = (...parts) => {
    try {
      return helper(...parts);
    } catch {
      return null;
    }
  };
}
