// The list of sections that a search has found. It never waits for Python.

import { address, build } from "../start/site-url-and-build-info.js";
import { element } from "./create-element.js";

async function loadFinder() {
  const index = await (await fetch(address(build.index))).json();
  // A browser never retries a module that failed to load. So the index is fetched first, and if the
  // connection is down, that fails before the module is asked for.
  const { Finder } = await import(address(build.finder));
  const finder = new Finder(index);
  // Code runs slowly the first time, so a practice search makes the reader's first search quicker.
  finder.find("how to roll dice");
  return finder;
}

function rowFor({ address: path, game, gameTitle, page, title, snippet, isRule }) {
  const label = gameTitle ? [element("span", { className: `label ${game}` }, gameTitle), " "] : [];
  const place = element("small", {}, ...label, [title, gameTitle].includes(page) ? "" : page);
  const heading = element("b", {}, title);
  const link = element("a", { href: address(path) }, place, " ", heading, " ", snippet);
  // On a play screen, a link with `data-opens-overlay` shows its rule on top of the screen.
  link.toggleAttribute("data-opens-overlay", isRule);
  return element("li", {}, link);
}

export class Hits {
  /** The title of the first hit, if there is one. */
  firstTitle;
  #list;
  #notice;
  #loading;
  #latestQuery;

  constructor(list, notice) {
    this.#list = list;
    this.#notice = notice;
  }

  get firstLink() {
    return this.#list.querySelector("a");
  }

  /** Show the hits for a query. It rejects if the index cannot be downloaded. */
  async show(query, game) {
    this.#latestQuery = query;
    this.#loading ??= loadFinder();
    const finder = await this.#loading.catch((error) => {
      this.#loading = undefined;
      throw error;
    });
    if (query !== this.#latestQuery) return;
    const { hits, notice } = finder.find(query, game);
    this.#list.replaceChildren(...hits.map(rowFor));
    // A screen reader would read the same notice again if it were replaced.
    if (this.#notice.textContent !== notice) this.#notice.textContent = notice;
    this.firstTitle = hits[0]?.title;
  }
}
