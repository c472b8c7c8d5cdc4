// One page's widgets: their state, and the round trip from an event to Python and back.
import { draw, holdStill, noteAction, restoreFocus } from "./draw.js";
import { announce, barWatcher, perform, say } from "./effects.js";
import { history } from "./history.js";
import { record, whatIsKept } from "./keeping.js";
import { pageOfEntries } from "./log.js";
import { own, root } from "./site.js";
import { device, LONGEST_TEXT, parse, save, tab } from "./storage.js";

/** Each page's inputs during this visit, by address. */
const visited = new Map();

const WORK = "sweep/work";

const setStatus = (status) => {
  document.documentElement.dataset.python = status;
};

const textOnly = (state) =>
  Object.fromEntries(
    Object.entries(state ?? {}).filter(([key, value]) => key && typeof value === "string"),
  );

function sharedSheet() {
  const encoded = location.hash.match(/^#share=(.*)/)?.[1];
  if (encoded === undefined) return undefined;
  try {
    const bytes = atob(encoded.replaceAll("-", "+").replaceAll("_", "/"));
    return parse(new TextDecoder().decode(Uint8Array.from(bytes, (byte) => byte.charCodeAt(0))));
  } catch {
    return { problem: "broken" };
  }
}

export class Page extends EventTarget {
  path = location.pathname;
  #key = location.pathname + location.search;
  #python;
  #roots = new Map();
  #screen;
  #states;
  #link = [...new URLSearchParams(location.search.slice(0, LONGEST_TEXT))];
  #waiting = [];
  #live = false;
  #drawing = false;
  #left = false;
  #working = new Set();
  #workTimer;

  constructor(content, python, { wentBack, reloaded }) {
    super();
    this.content = content;
    this.#python = python;
    for (const element of content.querySelectorAll("[data-widget]")) {
      this.#roots.set(element.dataset.widget, element);
    }
    barWatcher.disconnect();
    if (this.#roots.has("bar")) barWatcher.observe(this.#roots.get("bar"));
    this.#states = this.#builtStates();
    this.#screen = content.querySelector("[data-screen]")?.dataset.screen;

    const stored = tab.record("page");
    const kept = (wentBack || reloaded) && stored.key === this.#key ? stored : {};
    const earlier = visited.get(this.#key) ?? kept.states;
    // Opening a link afresh shows the link's values; a reload, or Back, shows what was left there.
    if (earlier && (wentBack || reloaded || !this.#link.length)) {
      for (const name of this.#roots.keys()) this.#states[name] = textOnly(earlier[name]);
      this.#link = [];
    }
    if (this.#screen && !earlier)
      this.#states[this.#screen] = textOnly(device.record("screens")[this.#screen]);
    this.#waiting = kept.waiting ?? [];
    this.#markStale(Boolean(earlier));
  }

  /** Until Python answers, hide the built example wherever we know that it is not the answer. */
  #markStale(restored) {
    for (const [name, element] of this.#roots) {
      const linked = this.#link.some(
        ([key]) => key.startsWith(`${name}.`) || key.startsWith("ruling."),
      );
      if (name === this.#screen && device.text("save")) element.dataset.stale = "all";
      else if (linked || restored) element.dataset.stale = "answer";
    }
  }

  async start() {
    if (!this.#roots.size) return setStatus("ready");
    const parts = [
      ...new Set([...this.#roots.values()].flatMap((e) => e.dataset.parts.split(" "))),
    ];
    try {
      if (!this.#python.has(parts)) {
        setStatus("loading");
        await this.#python.load(parts);
      }
      if (this.#left) return;
      this.#firstDraw();
      this.#live = true;
      for (const action of this.#waiting.splice(0)) this.act(action);
      setStatus("ready");
    } catch (error) {
      console.error(error);
      if (!this.#left) setStatus("failed");
    }
  }

  #firstDraw() {
    const opening = { link: this.#link, shared: sharedSheet() };
    try {
      this.#exchange(opening);
    } catch (error) {
      // Inputs left by another release, or damaged in storage, must not lock the reader out.
      console.warn(error);
      history.discard();
      this.#states = this.#builtStates();
      this.#exchange(opening);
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
      say("Still no connection.");
      return setStatus("failed");
    }
    this.reload();
  }

  /** Reload, and come back with every input as it is. */
  reload() {
    const states = this.#live ? this.#states : undefined;
    tab.write("page", JSON.stringify({ key: this.#key, states, waiting: this.#waiting }));
    location.reload();
  }

  /** Send {widget, action, arguments, bulky} to Python, or hold it until Python is here. */
  act(action) {
    const element = this.#roots.get(action.widget);
    // Drawing may remove the field that has the focus, and the browser then reports its change.
    if (this.#drawing) return;
    if (!this.#live) {
      this.#waiting.push(action);
      element.dataset.stale ??= "answer";
      return;
    }
    try {
      this.#exchange(action);
    } catch (error) {
      element.dataset.broken = "";
      throw error;
    }
    if (action.action === WORK) return;
    tab.write("page", JSON.stringify({ key: this.#key, states: this.#states }));
    if (action.widget === this.#screen) {
      const screens = { ...device.record("screens"), [this.#screen]: this.#states[this.#screen] };
      device.write("screens", JSON.stringify(screens));
    }
  }

  redraw() {
    if (this.#live) this.#exchange({});
  }

  /** The browser's own Print command gets the sheets too. */
  beforePrint() {
    const [action, ...words] =
      this.content.querySelector(".print-only:empty")?.dataset.fill.split("|") ?? [];
    if (this.#live && action) this.#exchange({ widget: this.#screen, action, arguments: words });
  }

  followShare() {
    if (this.#live && sharedSheet()) this.#exchange({ link: [], shared: sharedSheet() });
  }

  noticeStorage({ key }) {
    const watched = this.#screen ? ["save", "log", "backup"] : ["save"];
    if (key === null || watched.some((name) => key === own(name))) this.redraw();
  }

  #send(event) {
    try {
      const reply = JSON.parse(this.#python.exchange({ ...event, history: history.forPython() }));
      history.taken();
      return reply;
    } catch (error) {
      // Python may have missed the stored save, and its next write would then replace it.
      save.seen = undefined;
      throw error;
    }
  }

  #exchange({ bulky = [], ...action }) {
    const reply = this.#send({
      ...action,
      ...whatIsKept(bulky),
      states: this.#states,
      root: root.href,
      page: location.origin + this.path,
      playing: Boolean(this.#screen),
      log_page:
        this.#screen === "log" ? pageOfEntries(Number(this.#states.log.skip) || 0) : undefined,
    });
    Object.assign(this.#states, reply.states);
    visited.set(this.#key, this.#states);
    const outdated = record(reply);

    const acting = this.#roots.get(action.widget);
    const steady = acting && holdStill(acting, [action.action, ...(action.arguments ?? [])]);
    this.#draw(reply.views, action);
    announce(reply);
    // This measures the page, so it follows every change to it and precedes any scrolling.
    steady?.();
    perform(reply, acting);
    if (outdated || reply.redraw) this.#exchange({});
    this.#workOn(reply.working ?? {});
  }

  #draw(views, action) {
    const refocus = restoreFocus();
    noteAction(action);
    this.#drawing = true;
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
    if (!widget) return;
    this.#workTimer = setTimeout(() => {
      this.#working.delete(widget);
      this.act({ widget, action: WORK });
    });
  }
}
