// One page's widgets: their inputs, their actions, and drawing what Python answers.
import { bundlesForAction, Conversation } from "../python/conversation.js";
import { enqueue } from "../python/queue.js";
import { root } from "../start/site.js";
import { storedCampaign } from "../storage/persistence.js";
import { storageChanges } from "../storage/storage-changes.js";
import { LONGEST_TEXT } from "../storage/web-storage.js";
import { prepareLink } from "../transfer/share.js";
import { draw, holdStill, noteAction, restoreFocus } from "./draw.js";
import { announce, barObserver, isPrintDrawn, perform, report } from "./effects.js";
import { noteInputs, passOn, recallInputs, storeInputs } from "./inputs.js";
import { linkedSwitches, showSwitches } from "./switches.js";
import { pauseWhatCameUnderFinger } from "./taps.js";

const WORK = "work";

const setStatus = (status) => {
  document.documentElement.dataset.python = status;
};

const textOnly = (state) =>
  Object.fromEntries(
    Object.entries(state ?? {}).filter(([key, value]) => key && typeof value === "string"),
  );

const isShared = () => /^#share(=|%3D)/i.test(location.hash);

/** An "&" that mail wrote as "&#38;" starts a fragment, which takes the rest of the query. */
function query() {
  const whole = (location.search + location.hash).replace(/&#(0*38|x0*26);/gi, "&");
  return [...new URLSearchParams(whole.split("#")[0].slice(0, LONGEST_TEXT))];
}

export class Page extends EventTarget {
  path = location.pathname;
  #key = location.pathname + location.search;
  #python;
  #conversation;
  #roots = new Map();
  #screen;
  #states;
  #link = query();
  #waiting = [];
  #live = false;
  #shown = false;
  #drawing = false;
  #left = false;
  #hasHouseRules = false;
  #working = new Set();
  #workTimer;

  constructor(content, python, { returning }) {
    super();
    this.content = content;
    this.#python = python;
    const show = (reply, event) => this.#show(reply, event);
    this.#conversation = new Conversation(python, () => this.#described(), show);
    for (const element of content.querySelectorAll("[data-widget]")) {
      this.#roots.set(element.dataset.widget, element);
    }
    barObserver.disconnect();
    if (this.#roots.has("bar")) barObserver.observe(this.#roots.get("bar"));
    this.#states = this.#builtStates();
    this.#screen = content.querySelector("[data-screen]")?.dataset.screen;

    const { earlier, waiting } = recallInputs(this.#key, returning);
    // Opening a link afresh shows the link's values; a reload, or Back, shows what was left there.
    if (earlier && (returning || !this.#link.length)) {
      for (const name of this.#roots.keys()) this.#states[name] = textOnly(earlier[name]);
      this.#link = [];
    }
    this.#waiting = waiting;
    this.#markStale(Boolean(earlier));
  }

  /** Until Python answers, hide the built example wherever we know that it is not the answer. */
  #markStale(restored) {
    for (const [name, element] of this.#roots) {
      const names = new RegExp(`\\b(${name}|ruling)\\.`, "i");
      if (restored || this.#link.some(([key]) => names.test(key))) element.dataset.stale = "answer";
    }
    storageChanges.anyStored().then((any) => {
      const screen = this.#roots.get(this.#screen);
      if (any && screen && !this.#shown) screen.dataset.stale = "all";
    });
  }

  /** Until Python answers, and on a page that never asks it, storage says what the text needs. */
  async #followStorage() {
    const needs = this.#roots.size ? "[data-follows]" : "[data-follows], [data-dormant]";
    if (this.#shown || !this.content.querySelector(needs)) return;
    const { rulings, house } = (await storedCampaign()) ?? {};
    if (this.#shown || this.#left) return;
    showSwitches({ ...rulings, ...linkedSwitches(query()) });
    if (Object.keys(house ?? {}).length) return this.#wake();
  }

  /** Dormant widgets stay as built until the campaign has a house rule, or one of them is tapped. */
  #wake() {
    const dormant = document.querySelectorAll("[data-dormant]:not([data-widget])");
    const wasIdle = !this.#roots.size;
    for (const element of dormant) {
      const { dormant: name, state } = element.dataset;
      element.dataset.widget = name;
      this.#roots.set(name, element);
      this.#states[name] = JSON.parse(state);
      if (name === "bar") barObserver.observe(element);
    }
    if (!dormant.length) return;
    if (wasIdle) return this.#boot();
    const bundles = [...dormant].flatMap(({ dataset }) => dataset.bundles.split(" "));
    const redraw = () => this.#conversation.send({});
    const load = () => this.#python.load(bundles).then(() => this.#shown && redraw());
    this.#enqueue(dormant[0].dataset.widget, load);
  }

  /** The overlay's content has changed. */
  followOverlay() {
    for (const [name, element] of this.#roots) {
      if (element.isConnected) continue;
      this.#roots.delete(name);
      delete this.#states[name];
    }
    if (this.#hasHouseRules) this.#wake();
  }

  async start() {
    const following = this.#followStorage();
    if (this.#roots.size) return this.#boot();
    await following;
    if (!this.#roots.size) setStatus("ready");
  }

  async #boot() {
    const bundles = [...this.#roots.values()].flatMap(({ dataset }) => dataset.bundles.split(" "));
    try {
      if (this.#screen && isShared()) bundles.push(...bundlesForAction("incoming/open"));
      setStatus("loading");
      if (!this.#python.has(bundles)) await this.#python.load(bundles);
      if (this.#left) return;
      await enqueue(() => this.#firstDraw());
      this.#live = true;
      this.followShare();
      this.dispatchEvent(new Event("live"));
      for (const action of this.#waiting.splice(0)) this.#send(action);
      if (storageChanges.waiting) this.catchUp();
      await enqueue(() => {});
      if (this.#link.length && this.#working.size) await this.#once("idle");
      if (!this.#left) setStatus("ready");
    } catch (error) {
      console.error(error);
      if (!this.#left) setStatus("failed");
    }
  }

  #once(type) {
    return new Promise((resolve) => this.addEventListener(type, resolve, { once: true }));
  }

  async #firstDraw() {
    const opening = {
      ...(storageChanges.waiting && (await storageChanges.take())),
      link: this.#link,
    };
    try {
      await this.#conversation.send(opening);
    } catch (error) {
      // Inputs left by another release, or damaged in storage, must not lock the reader out.
      console.warn(error);
      this.#states = this.#builtStates();
      if (this.#screen) this.#states[this.#screen] = { afresh: "" };
      await this.#conversation.send(opening);
    }
  }

  #builtStates() {
    return Object.fromEntries(
      [...this.#roots].map(([name, { dataset }]) => [name, JSON.parse(dataset.state)]),
    );
  }

  leave() {
    this.#left = true;
    this.dispatchEvent(new Event("leave"));
    clearTimeout(this.#workTimer);
  }

  async retry() {
    setStatus("loading");
    if (!(await this.#python.reachable())) {
      report("It still cannot be downloaded. Check the connection, or try again later.");
      return setStatus("failed");
    }
    this.reload();
  }

  /** Reload, and come back with every input as it is. */
  reload() {
    passOn(this.#key, this.#live ? this.#states : undefined, this.#waiting);
    location.reload();
  }

  has(widget) {
    return this.#roots.has(widget);
  }

  /** Send {widget, action, arguments} to Python, or hold it until Python is here. */
  act(action) {
    // Drawing may remove the field that has the focus, and the browser then reports its change.
    if (this.#drawing) return;
    noteAction(action);
    this.#send(action);
  }

  #send(action) {
    if (!this.#roots.has(action.widget)) this.#wake();
    if (!this.#live) {
      this.#waiting.push(action);
      this.#roots.get(action.widget).dataset.stale ??= "answer";
      return;
    }
    this.#enqueue(action.widget, () => this.#conversation.send(action));
  }

  #enqueue(widget, job) {
    enqueue(job).catch((error) => {
      this.#roots.get(widget)?.setAttribute("data-broken", "");
      reportError(error);
    });
  }

  redraw() {
    if (this.#live) this.#enqueue(this.#screen, () => this.#conversation.send({}));
  }

  /** Storage may have changed. Taps wait while it is read, so none is made on an older state. */
  catchUp(detail) {
    storageChanges.note(detail);
    this.#followStorage();
    if (!this.#live || document.hidden) return;
    this.#enqueue(this.#screen, async () => {
      const event = storageChanges.waiting && (await storageChanges.take());
      if (event) await this.#conversation.send(event);
    });
  }

  /** The browser's own Print command gets the sheets too, and a chart's tables if they are open. */
  beforePrint() {
    // The print styles show only the tables that are marked here.
    for (const tables of this.content.querySelectorAll(".chart details"))
      tables.toggleAttribute("data-printed", tables.open);
    const [action, ...words] =
      this.content.querySelector(".print-only")?.dataset.fill.split("|") ?? [];
    if (this.#live && action && !isPrintDrawn())
      this.act({ widget: this.#screen, action, arguments: words });
  }

  followShare() {
    if (this.#live && this.#screen && isShared()) this.receive(location.hash);
  }

  receive(fileOrText) {
    const widget = this.#screen;
    const open = () => this.#enqueue(widget, () => this.#conversation.open(widget, fileOrText));
    if (this.#live) open();
    else this.addEventListener("live", open, { once: true });
  }

  #described() {
    const page = location.origin + this.path;
    return { states: this.#states, root: root.href, page, screen: this.#screen };
  }

  #show(reply, action) {
    Object.assign(this.#states, reply.states);
    noteInputs(this.#key, this.#states);
    if (this.#left) return announce(reply);
    const acting = this.#roots.get(action.widget);
    const words = [action.action, ...(action.arguments ?? [])];
    const steady = acting && holdStill(acting, words);
    this.#draw(reply.views);
    if (reply.switches) showSwitches(reply.switches);
    announce(reply);
    if (reply.sharing) prepareLink(reply.sharing);
    // This measures the page, so it follows every change to it and precedes any scrolling.
    steady?.();
    perform(reply, acting);
    if (reply.roll_ended) pauseWhatCameUnderFinger(words.join("|"));
    if (acting && action.action !== WORK) storeInputs(this.#key, this.#states);
    this.#workOn(reply.working ?? {});
    this.#hasHouseRules = reply.has_house_rules;
    if (this.#hasHouseRules) this.#wake();
  }

  #draw(views) {
    const refocus = restoreFocus();
    this.#drawing = this.#shown = true;
    try {
      for (const [name, element] of this.#roots) if (name in views) draw(element, views[name]);
      refocus();
    } finally {
      this.#drawing = false;
    }
  }

  /** Long sums go a slice at a time, so that taps are heard between slices. */
  #workOn(widgets) {
    for (const [widget, percent] of Object.entries(widgets)) {
      this.#working.add(widget);
      const progress = this.#roots.get(widget).querySelector("progress");
      if (progress) progress.value = percent;
    }
    clearTimeout(this.#workTimer);
    const [widget] = this.#working;
    if (!widget) return this.dispatchEvent(new Event("idle"));
    this.#workTimer = setTimeout(() => {
      this.#working.delete(widget);
      this.act({ widget, action: WORK });
    });
  }
}
