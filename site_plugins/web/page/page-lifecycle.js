// One page's life, from its built HTML to widgets that answer.
//
// A page that has calculators goes live with only the book's code. Play (saved sheets, house rules
// and the log) attaches afterwards. Any other page waits for all the code that it needs.

import { enqueue } from "../python/event-queue.js";
import { bundlesForAction, OPEN_IMPORT } from "../python/event-round-trip.js";
import { play } from "../python/play-attachment-status.js";
import { build, hasPlayAddOn } from "../start/site-url-and-build-info.js";
import { storeSwitch } from "../storage/local-rule-switches.js";
import { storageChanges } from "../storage/storage-changes.js";
import { storedCampaign } from "../storage/stored-campaign.js";
import { showAndSpeak } from "./announce-copy-and-scroll.js";
import { updateSwitchedText } from "./apply-rule-switches.js";
import { Dispatcher } from "./event-dispatcher.js";
import { PlayLoader } from "./load-play-code.js";
import { setPlayStatus, setPythonStatus } from "./loading-status.js";
import { preparePrint } from "./printing.js";
import { hasSharedData } from "./read-page-address.js";
import { Inputs } from "./remembered-inputs.js";
import { SlowCharts } from "./slow-charts.js";
import { noteAction } from "./update-html.js";
import { Widgets } from "./widgets.js";

const DEPENDS_ON_STORAGE = "[data-follows], [data-dormant], [data-switch]";

/** A page dispatches "live" when Python first draws it, and "leave" when the reader moves on. */
export class Page extends EventTarget {
  #python;
  #widgets;
  #inputs;
  #dispatcher;
  #playLoader;
  #slowCharts;
  #goingLive;

  /** The reader is `returning` if they came by a reload or through the history. */
  constructor(content, python, { returning }) {
    super();
    this.content = content;
    this.#python = python;
    this.#widgets = new Widgets(content);
    this.#inputs = new Inputs(this.#widgets, returning);
    this.#dispatcher = new Dispatcher(python, this.#widgets, this.#inputs, (reply) => {
      this.#slowCharts.continue(reply);
      if (reply.has_house_rules) this.#wakeDormantWidgets();
    });
    this.#playLoader = new PlayLoader(python, this.#widgets, this.#dispatcher);
    this.#slowCharts = new SlowCharts(this.#widgets, (action) => this.#dispatcher.act(action));
  }

  /** Resolves once the page is ready, or has failed. Play may attach later. */
  async start() {
    setPlayStatus(undefined);
    const followingStorage = this.#followStoredCampaign();
    if (!hasPlayAddOn) followingStorage.then(() => this.#reportSwitchesFromLink());
    if (this.#widgets.isEmpty) await followingStorage;
    if (this.#dispatcher.hasLeft) return;
    if (this.#widgets.isEmpty) return setPythonStatus("ready");
    this.#goingLive ??= this.#goLive();
    await this.#goingLive;
  }

  async #goLive() {
    try {
      setPythonStatus("loading");
      await this.#loadCode();
      if (this.#dispatcher.hasLeft) return;
      await this.#dispatcher.open(() => this.#announceLive());
      await this.#finishWhatTheReaderAskedFor();
      if (this.#dispatcher.hasLeft) return;
      this.attachPlay();
      setPythonStatus("ready");
    } catch (error) {
      console.error(error);
      if (!this.#dispatcher.hasLeft) setPythonStatus("failed");
    }
  }

  async #loadCode() {
    const loading = this.#python.load(this.#essentialBundles());
    await Promise.all([loading, this.#playLoader.preloadIfPlayChangesPage(loading)]);
  }

  /** Return the bundles without which this page cannot go live. */
  #essentialBundles() {
    const forImport = this.#widgets.screen && hasSharedData() ? bundlesForAction(OPEN_IMPORT) : [];
    const bookWidgets = this.#widgets.names.filter((name) => !this.#widgets.needsPlay(name));
    const essential = bookWidgets.length ? bookWidgets : this.#widgets.names;
    return [...this.#widgets.bundlesFor(essential), ...forImport];
  }

  #announceLive() {
    this.dispatchEvent(new Event("live"));
    this.followSharedLink();
  }

  /** A page is ready only once it shows its link's values and what the reader has tapped. */
  async #finishWhatTheReaderAskedFor() {
    if (this.#dispatcher.hasPlay && storageChanges.isPending) this.syncWithStorage();
    await this.#playLoader.waitForPlayIfNeeded();
    await enqueue(() => {}); // Wait for the events that are already queued.
    if (this.#inputs.linkForCalculators.length) await this.#slowCharts.whenIdle();
  }

  /** Until play attaches, the shell itself reads the switches and looks for house rules. */
  async #followStoredCampaign() {
    if (this.#dispatcher.hasPlay || this.#widgets.screen) return;
    if (this.#widgets.isEmpty && !this.content.querySelector(DEPENDS_ON_STORAGE)) return;
    // A page that replaces another starts with the switches that are known already.
    updateSwitchedText();
    await storedCampaign.read();
    if (this.#dispatcher.hasPlay || this.#dispatcher.hasLeft) return;
    this.#dispatcher.showSwitches();
    if (storedCampaign.hasHouseRules) this.#wakeDormantWidgets();
  }

  #reportSwitchesFromLink() {
    const linked = this.#dispatcher.switchesFromLink();
    const wording = linked.map(([name, setting]) => build.switchWording[name][setting]);
    if (linked.length) showAndSpeak(`This link has its own rulings. ${wording.join(". ")}.`);
  }

  /** A dormant widget stays as built until the campaign has a house rule, or one is tapped. */
  #wakeDormantWidgets() {
    if (!this.#widgets.wakeDormant()) return;
    this.#goingLive ??= this.#goLive();
    this.attachPlay();
  }

  // What the rest of the shell asks of a page

  has(widget) {
    return this.#widgets.has(widget);
  }

  /** Handle the reader's {widget, action, arguments}. If play failed to load, try that again. */
  act(action) {
    // Drawing may remove the field that has the focus, and the browser then reports its change.
    if (this.#widgets.isDrawing) return;
    noteAction(action);
    if (!this.has(action.widget)) this.#wakeDormantWidgets();
    this.#dispatcher.act(action);
    this.attachPlay();
  }

  /** On a site without play, the reader has set a switch. That outranks the link's setting. */
  setSwitch(name, setting) {
    storeSwitch(name, setting);
    this.#inputs.dropLinkedSwitch(name);
    this.syncWithStorage();
  }

  attachPlay() {
    return this.#playLoader.attach();
  }

  whenPlayHasSettled() {
    return this.#playLoader.whenSettled();
  }

  /**
   * Load these bundles for search. If there is a campaign, load play too, as the answers must take
   * the campaign into account. This rejects if either fails to load.
   */
  async prepareForQuestions(bundles) {
    await Promise.all([this.#python.load(bundles), this.#goingLive, storedCampaign.read()]);
    if (!play.isAttached && !storedCampaign.id && !storedCampaign.needsPlay) return;
    await this.#python.load(build.playBundles);
    this.#goingLive ??= this.#goLive();
    await this.#goingLive;
    await this.attachPlay();
    if (!this.#dispatcher.hasPlay) throw new Error("The campaign could not be opened.");
  }

  ask(event, state, showOwnPart) {
    return this.#dispatcher.sendFromOutside(event, state, showOwnPart);
  }

  redraw() {
    this.#dispatcher.redraw();
  }

  /** Bring the page up to date with storage, which may have changed. */
  syncWithStorage(detail) {
    storageChanges.note(detail);
    const followingStorage = this.#followStoredCampaign();
    if (!document.hidden) this.#dispatcher.sendStorageChanges(followingStorage);
  }

  /** Show what a file, a paste or a shared link holds, on the page's play screen. */
  openImport(fileOrText) {
    const open = () => this.#dispatcher.openImport(fileOrText);
    if (this.#dispatcher.isLive) open();
    else this.addEventListener("live", open, { once: true });
  }

  followSharedLink() {
    const canImport = this.#dispatcher.isLive && this.#widgets.screen;
    if (canImport && hasSharedData()) this.openImport(location.hash);
  }

  /** Update the list of widgets, after the overlay that shows a rule has opened or closed. */
  followOverlay() {
    this.#widgets.dropRemoved();
    if (this.#dispatcher.hasHouseRules) this.#wakeDormantWidgets();
  }

  beforePrint() {
    const action = preparePrint(this.content);
    if (action && this.#dispatcher.isLive) this.act({ widget: this.#widgets.screen, ...action });
  }

  leave() {
    this.#dispatcher.leave();
    this.#slowCharts.stop();
    this.dispatchEvent(new Event("leave"));
  }

  /** The reader has tapped Retry. */
  async retry() {
    const attempt = this.#dispatcher.isLive ? this.attachPlay() : this.#reloadIfReachable();
    if (await attempt) return;
    showAndSpeak("It still cannot be downloaded. Check the connection, or try again later.");
  }

  async #reloadIfReachable() {
    setPythonStatus("loading");
    const isReachable = await this.#python.isReachable(this.#essentialBundles());
    if (isReachable) this.reload();
    else setPythonStatus("failed");
    return isReachable;
  }

  /** Reload, and come back with every input as it is. */
  reload() {
    this.#inputs.carryThroughReload(this.#dispatcher.isLive, this.#dispatcher.held.actions);
    location.reload();
  }
}
