// Sets the attributes of <html> that tell our styles, and other people's scripts, what has loaded.

const { dataset } = document.documentElement;

/** Set `data-python` to "loading", "ready" or "failed". */
export function setPythonStatus(status) {
  dataset.python = status;
}

/** Set `data-play` to "loading", "attached" or "failed". A page that is not live has none. */
export function setPlayStatus(status) {
  if (status) dataset.play = status;
  else delete dataset.play;
}

export const playStatus = () => dataset.play;
