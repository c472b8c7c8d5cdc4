// The widgets on one page: their elements, the state of their inputs, and the code that they need.

import { build } from "../start/site-url-and-build-info.js";
import { barObserver } from "./announce-copy-and-scroll.js";
import { draw, saveFocus } from "./update-html.js";

const wordsIn = (attribute) => attribute?.match(/\S+/g) ?? [];

export class Widgets {
  /** Each widget's inputs as Python last left them, by the widget's name. */
  states = {};
  /** The name of the page's play screen, if it has one. */
  screen;
  /** The calculators that use a saved sheet or a house modifier, which the book cannot answer. */
  waitingForPlay = new Set();
  isDrawing = false;
  #elements = new Map();
  #drawn = new Set();

  constructor(content) {
    barObserver.disconnect();
    for (const element of content.querySelectorAll("[data-widget]")) this.#add(element);
    this.screen = content.querySelector("[data-screen]")?.dataset.screen;
  }

  #add(element) {
    const name = element.dataset.widget;
    this.#elements.set(name, element);
    this.states[name] = JSON.parse(element.dataset.state);
    if (name === "bar") barObserver.observe(element);
  }

  get names() {
    return [...this.#elements.keys()];
  }

  get isEmpty() {
    return this.#elements.size === 0;
  }

  /** Whether Python has answered for every widget. */
  get areAllDrawn() {
    return this.names.every((name) => this.#drawn.has(name));
  }

  /** Whether any widget's answer is hidden until it is next drawn. */
  get isAnyStale() {
    return [...this.#elements.values()].some(({ dataset }) => "stale" in dataset);
  }

  /** The bundles that all of this page's widgets need. */
  get bundles() {
    return this.bundlesFor(this.names);
  }

  /** The modules that this page's play widgets import, beyond those that every page needs. */
  get imports() {
    return [...this.#elements.values()].flatMap(({ dataset }) => wordsIn(dataset.imports));
  }

  has(name) {
    return this.#elements.has(name);
  }

  element(name) {
    return this.#elements.get(name);
  }

  bundlesFor(names) {
    return names.flatMap((name) => wordsIn(this.element(name).dataset.bundles));
  }

  /** Whether only play can answer this widget. A widget from an earlier page counts as play's. */
  needsPlay(name) {
    return !this.has(name) || this.bundlesFor([name]).includes(build.playBundle);
  }

  /** Add the document's dormant widgets, and return whether there were any. */
  wakeDormant() {
    const dormant = document.querySelectorAll("[data-dormant]:not([data-widget])");
    for (const element of dormant) {
      element.dataset.widget = element.dataset.dormant;
      this.#add(element);
    }
    return dormant.length > 0;
  }

  /** Forget the widgets that are no longer in the document. */
  dropRemoved() {
    for (const [name, element] of this.#elements) {
      if (element.isConnected) continue;
      this.#elements.delete(name);
      this.#drawn.delete(name);
      delete this.states[name];
    }
  }

  statesOf(names) {
    return Object.fromEntries(names.map((name) => [name, this.states[name] ?? {}]));
  }

  /** Take in the states that a reply gives, and note which calculators it could not answer. */
  takeStates({ states = {}, waiting = [] }) {
    for (const [name, state] of Object.entries(states)) {
      if (!this.has(name)) continue;
      this.states[name] = state;
      this.waitingForPlay.delete(name);
    }
    for (const name of waiting) {
      this.waitingForPlay.add(name);
      this.markHeld(name);
    }
  }

  /** Put the inputs back as they were built. */
  resetStates({ keepCalculators }) {
    for (const [name, { dataset }] of this.#elements) {
      if (!keepCalculators || this.needsPlay(name)) this.states[name] = JSON.parse(dataset.state);
    }
    // A screen with an empty state would be given its stored inputs, which may be what failed. This
    // dummy field prevents that.
    if (this.screen) this.states[this.screen] = { afresh: "" };
  }

  /** Draw each view that a reply gives, and keep the focus on the same control. */
  draw(views) {
    const refocus = saveFocus();
    this.isDrawing = true;
    try {
      for (const [name, element] of this.#elements) {
        if (!(name in views)) continue;
        this.#drawn.add(name);
        draw(element, views[name]);
      }
      refocus();
    } finally {
      this.isDrawing = false;
    }
  }

  /** Hide a widget's answer until it is next drawn. */
  markStale(name) {
    this.element(name)?.setAttribute("data-stale", "");
  }

  /** Hide a widget's answer, and show that it is waiting for code to load. */
  markHeld(name) {
    this.markStale(name);
    this.element(name)?.setAttribute("data-held", "");
  }

  /** Run a job, which may return a promise. If it fails, mark the named widget as broken. */
  markBrokenIfItFails(name, job) {
    const markBroken = (error) => {
      this.element(name)?.setAttribute("data-broken", "");
      reportError(error);
    };
    try {
      return job()?.catch(markBroken);
    } catch (error) {
      return markBroken(error);
    }
  }
}
