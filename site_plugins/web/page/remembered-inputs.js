// What the reader has entered on each page in this tab, and the link that opened the page.

import { rememberedCharacters } from "../storage/remembered-characters.js";
import { sessionStore } from "../storage/web-storage.js";
import { validSwitches } from "./apply-rule-switches.js";
import { linkQuery, switchesInLink } from "./read-page-address.js";

/** In session storage: the inputs and held actions of a page that the shell itself is reloading. */
const RELOADING = "page";

/** The inputs of each page that this tab has shown since it loaded, by path and query. */
const visited = new Map();

function withOnlyText(state) {
  const fields = Object.entries(state ?? {});
  return Object.fromEntries(fields.filter(([field, text]) => field && typeof text === "string"));
}

export class Inputs {
  /** The link's query, for the calculators. It is empty if their earlier inputs were restored. */
  linkForCalculators = linkQuery();
  /** The link's query, for play. It is emptied once the bottom bar's state has its switches. */
  linkForPlay = this.linkForCalculators;
  heldBeforeReload = [];
  /** The fields of the page's first event that tell Python of the reader's characters. */
  characters = { remembered: rememberedCharacters() };
  /** Whether every calculator still has the inputs that it was built with. */
  areAsBuilt;
  #widgets;
  #key = location.pathname + location.search;
  #storageKey = `inputs:${location.pathname}`;

  /** Give the widgets their earlier inputs, if the reader is to see those again. */
  constructor(widgets, returning) {
    this.#widgets = widgets;
    const earlier = this.#recall(returning);
    // Opening a link afresh shows the link's values. A reload, or Back, shows what was left there.
    if (earlier && !widgets.isEmpty && (returning || !this.linkForCalculators.length)) {
      for (const name of widgets.names) widgets.states[name] = withOnlyText(earlier.states[name]);
      this.linkForCalculators = [];
      if (!earlier.playLacksLink) this.linkForPlay = [];
      this.characters = returning ? {} : { ...this.characters, restored: true };
    }
    this.#hideBuiltAnswers(Boolean(earlier));
    this.areAsBuilt = !this.linkForCalculators.length && !widgets.isAnyStale;
  }

  /**
   * Return this page's earlier inputs. Session storage is used only if the reader is `returning`.
   */
  #recall(returning) {
    const recordUnder = (storageKey) => {
      const record = sessionStore.record(storageKey);
      return returning && record.key === this.#key ? record : {};
    };
    const reloading = recordUnder(RELOADING);
    if (reloading.key) sessionStore.write(RELOADING, "");
    this.heldBeforeReload = reloading.waiting ?? [];
    const records = [visited.get(this.#key), reloading, recordUnder(this.#storageKey)];
    return records.find((record) => record?.states);
  }

  /** Hide the built example wherever it is known not to be the answer. */
  #hideBuiltAnswers(hasEarlierInputs) {
    for (const name of this.#widgets.names) {
      const concernsWidget = new RegExp(`\\b(${name}|ruling)\\.`, "i");
      const isLinked = this.linkForCalculators.some(([key]) => concernsWidget.test(key));
      const game = this.#widgets.element(name).dataset.remembers;
      const hasCharacter = Boolean(this.characters.remembered?.[game]);
      if (hasEarlierInputs || isLinked || hasCharacter) this.#widgets.markStale(name);
    }
  }

  /** Return the switches that the page's link has set, and that the reader has not turned down. */
  linkedSwitches() {
    const inBar = Object.entries(this.#widgets.states.bar ?? {});
    return validSwitches([...switchesInLink(inBar), ...switchesInLink(this.linkForPlay)]);
  }

  dropLinkedSwitch(name) {
    this.linkForPlay = this.linkForPlay.filter((pair) => switchesInLink([pair])[0]?.[0] !== name);
    if (!switchesInLink(this.linkForPlay).length) this.linkForPlay = [];
    this.remember();
    this.store();
  }

  notePlayHasLink() {
    this.linkForPlay = [];
    this.remember();
    if (sessionStore.record(this.#storageKey).key === this.#key) this.store();
  }

  #record() {
    const playLacksLink = this.linkForPlay.length > 0;
    return { key: this.#key, states: this.#widgets.states, playLacksLink };
  }

  /** Keep the inputs for when the reader comes back to this page without a reload. */
  remember() {
    visited.set(this.#key, this.#record());
  }

  /** Keep the inputs through a reload. */
  store() {
    sessionStore.write(this.#storageKey, JSON.stringify(this.#record()));
  }

  /** Keep the inputs, and the actions that Python has not had yet, through the coming reload. */
  carryThroughReload(isLive, heldActions) {
    const record = isLive ? this.#record() : { key: this.#key };
    sessionStore.write(RELOADING, JSON.stringify({ ...record, waiting: heldActions }));
  }
}
