// One page's life: it goes live, sends the reader's actions to Python, and shows the replies.
//
// A page that has calculators goes live with only the book's code. Play (saved sheets, house rules
// and the log) attaches afterwards. Any other page waits for all the code that it needs.

import { bundlesForAction, Conversation, OPEN_IMPORT } from "../python/conversation.js";
import { play } from "../python/play.js";
import { enqueue } from "../python/queue.js";
import { root } from "../start/site.js";
import { storageChanges } from "../storage/storage-changes.js";
import { storedCampaign } from "../storage/stored-campaign.js";
import { logStoredRolls } from "../storage/unlogged-rolls.js";
import { noteAction } from "./draw.js";
import { isPrintDrawn, report } from "./effects.js";
import { HeldActions } from "./held-actions.js";
import { Inputs } from "./inputs.js";
import { hasSharedData } from "./link.js";
import { showReply } from "./reply.js";
import { SlowCharts } from "./slow-charts.js";
import { playStatus, setPlayStatus, setPythonStatus } from "./status.js";
import { followSwitchesWithoutPlay, switchesIn, updateSwitchedText } from "./switches.js";
import { Widgets } from "./widgets.js";

/** How long a page that would look different with play waits for it, before going live alone. */
const WAIT_FOR_PLAY_MS = 1_500;

const FOLLOWS_STORAGE = "[data-follows], [data-dormant]";

const delay = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

/** It dispatches "live" when Python has first drawn it, and "leave" when the reader moves on. */
export class Page extends EventTarget {
  #path = location.pathname;
  #python;
  #conversation;
  #widgets;
  #inputs;
  #held;
  #slowCharts;
  #isLive = false;
  #hasLeft = false;
  /** Whether play has answered this page's opening event. */
  #hasPlay = false;
  #hasHouseRules = false;
  /** Promises for the steps that are only ever under way once at a time. */
  #goingLive;
  #attaching;
  #playDeadline;

  /** The reader is `returning` if they came by a reload or through the history. */
  constructor(content, python, { returning }) {
    super();
    this.content = content;
    this.#python = python;
    this.#conversation = new Conversation(python, {
      describePage: (event) => this.#describe(event),
      showReply: (reply, event) => this.#show(reply, event),
    });
    this.#widgets = new Widgets(content);
    this.#inputs = new Inputs(this.#widgets, returning);
    this.#held = new HeldActions(this.#widgets, this.#inputs.heldBeforeReload);
    this.#slowCharts = new SlowCharts(this.#widgets, (action) => this.act(action));
  }

  // Going live

  /** Resolves once the page is ready, or has failed. Play may attach later. */
  async start() {
    setPlayStatus(undefined);
    const followingStorage = this.#followStoredCampaign();
    if (this.#widgets.isEmpty) await followingStorage;
    if (this.#hasLeft) return;
    if (this.#widgets.isEmpty) return setPythonStatus("ready");
    this.#goingLive ??= this.#goLive();
    await this.#goingLive;
  }

  async #goLive() {
    try {
      setPythonStatus("loading");
      await Promise.all([this.#python.load(this.#essentialBundles()), this.#loadPlayIfItShows()]);
      if (this.#hasLeft) return;
      await enqueue(() => this.#open());
      await this.#finishWhatTheReaderAskedFor();
      if (this.#hasLeft) return;
      this.attachPlay();
      setPythonStatus("ready");
    } catch (error) {
      console.error(error);
      if (!this.#hasLeft) setPythonStatus("failed");
    }
  }

  /** Return the bundles without which this page cannot go live. */
  #essentialBundles() {
    const forImport = this.#widgets.screen && hasSharedData() ? bundlesForAction(OPEN_IMPORT) : [];
    const bookWidgets = this.#widgets.names.filter((name) => !this.#widgets.needsPlay(name));
    const essential = bookWidgets.length ? bookWidgets : this.#widgets.names;
    return [...this.#widgets.bundlesFor(essential), ...forImport];
  }

  /** Wait briefly for play if the stored campaign would change the page, so that nothing jumps. */
  async #loadPlayIfItShows() {
    if (play.isAttached || this.#widgets.screen) return;
    await storedCampaign.whenRead();
    if (!storedCampaign.needsPlay) return;
    // A failure is dealt with when play is attached, which tries the download again.
    const loading = this.#python.load(this.#allBundles()).catch(() => {});
    await this.#python.load(this.#essentialBundles());
    await this.#waitBrieflyFor(loading);
  }

  #waitBrieflyFor(promise) {
    this.#playDeadline ??= delay(WAIT_FOR_PLAY_MS);
    return Promise.race([promise, this.#playDeadline]);
  }

  #allBundles() {
    return this.#widgets.bundlesFor(this.#widgets.names);
  }

  /** Have Python draw the page for the first time, and then send what the reader did meanwhile. */
  async #open() {
    if (play.isAttached || this.#python.has(this.#allBundles())) await this.#openWithPlay();
    else await this.#openWithBook();
    this.#isLive = true;
    this.dispatchEvent(new Event("live"));
    this.followSharedLink();
    await this.#sendHeldActions();
  }

  async #openWithBook() {
    await storedCampaign.whenRead();
    await this.#sendOpening({ link: this.#inputs.linkForCalculators });
  }

  /** Give play the stored campaign and the link, and then any rolls that the book could not log. */
  async #openWithPlay() {
    const { linkForPlay, linkForCalculators } = this.#inputs;
    // The calculators must not go back to the link's values, if the reader may have changed them.
    const attaching = linkForCalculators.length < linkForPlay.length || this.#isLive;
    await play.attach((storage) => this.#sendOpening({ ...storage, link: linkForPlay, attaching }));
    this.#hasPlay = true;
    this.#inputs.notePlayHasLink();
    await logStoredRolls((event) => this.#conversation.send(event));
  }

  async #sendOpening(event) {
    try {
      await this.#conversation.send(event);
    } catch (error) {
      // Inputs left by another release, or damaged in storage, must not lock the reader out.
      console.warn(error);
      this.#widgets.resetStates({ keepCalculators: this.#isLive });
      await this.#conversation.send(event);
    }
  }

  /** A page is ready only once it shows its link's values and what the reader has tapped. */
  async #finishWhatTheReaderAskedFor() {
    if (this.#hasPlay && storageChanges.isPending) this.catchUp();
    if (this.#isReaderWaiting() || this.#hasHouseRules)
      await this.#waitBrieflyFor(this.attachPlay());
    await enqueue(() => {});
    if (this.#inputs.linkForCalculators.length) await this.#slowCharts.whenIdle();
  }

  // Attaching play

  /** Load play and any widget's code that is still missing. It does nothing if none is. */
  attachPlay() {
    if (!this.#isLive || this.#hasLeft) return undefined;
    if (this.#hasPlay && this.#widgets.areAllDrawn) {
      if (!this.#attaching) setPlayStatus("attached");
      return this.#attaching;
    }
    this.#attaching ??= this.#attach().then((isAttached) => {
      this.#attaching = undefined;
      if (!this.#hasLeft) setPlayStatus(isAttached ? "attached" : "failed");
      return isAttached;
    });
    return this.#attaching;
  }

  /** Resolves to whether it succeeded. */
  async #attach() {
    // A notice of an earlier failure stays meanwhile, so that nothing moves under the finger.
    if (playStatus() !== "failed") setPlayStatus("loading");
    await delay(0); // The page is called ready before anything more is downloaded.
    try {
      // A reply may wake more widgets, whose code is then needed too.
      do {
        await this.#python.load(this.#allBundles());
        await this.#python.importGradually(
          play.modulesFor(this.#widgets.imports),
          () => this.#hasLeft || this.#isReaderWaiting(),
        );
        await enqueue(() => this.#drawWithPlay());
      } while (!this.#hasLeft && !this.#widgets.areAllDrawn);
      return true;
    } catch (error) {
      console.warn(error);
      return false;
    }
  }

  async #drawWithPlay() {
    if (this.#hasLeft) return;
    if (this.#hasPlay) await this.#conversation.send({});
    else await this.#openWithPlay();
    await this.#sendHeldActions();
  }

  /** Whether the reader has asked for something that only play can answer. */
  #isReaderWaiting() {
    return !this.#held.isEmpty || this.#widgets.waitingForPlay.size > 0;
  }

  /** Resolves when no attempt to attach play is under way. */
  async whenPlayHasSettled() {
    await this.#attaching;
  }

  // The reader's actions

  has(widget) {
    return this.#widgets.has(widget);
  }

  /** Send {widget, action, arguments} to Python, or hold it until Python can answer it. */
  act(action) {
    // Drawing may remove the field that has the focus, and the browser then reports its change.
    if (this.#widgets.isDrawing) return;
    noteAction(action);
    if (!this.#widgets.has(action.widget)) this.#wakeDormantWidgets();
    enqueue(() => this.#sendOrHold(action));
    if (!this.#slowCharts.isWork(action)) this.attachPlay();
  }

  #sendOrHold(action) {
    if (this.#canSend(action)) return this.#orMarkBroken(action.widget, action);
    this.#held.add(action);
    if (!this.#held.setsSwitch(action) || this.#hasPlay) return undefined;
    this.#showSwitches();
    return this.#isLive ? this.#orMarkBroken(action.widget, {}) : undefined;
  }

  #canSend({ widget, action }) {
    if (!this.#isLive || this.#held.hasAnyFor(widget)) return false;
    if (this.#hasPlay) return !this.#widgets.has(widget) || this.#hasCodeFor(widget);
    const needsPlay =
      this.#widgets.needsPlay(widget) ||
      this.#widgets.waitingForPlay.has(widget) ||
      action.startsWith("play/");
    return !needsPlay;
  }

  #hasCodeFor(widget) {
    if (this.#widgets.needsPlay(widget) && !play.isAttached) return false;
    return this.#python.has(this.#widgets.bundlesFor([widget]));
  }

  async #sendHeldActions() {
    for (const action of this.#held.takeAll()) await this.#sendOrHold(action);
  }

  /** Send an event, and if Python fails on it, say so on this widget. */
  #orMarkBroken(widget, event) {
    return this.#widgets.markBrokenIfItFails(widget, () => this.#conversation.send(event));
  }

  /** Queue a job on behalf of the page's play screen, if it has one. */
  #enqueueForScreen(job) {
    enqueue(() => this.#widgets.markBrokenIfItFails(this.#widgets.screen, job));
  }

  redraw() {
    if (this.#hasPlay) this.#enqueueForScreen(() => this.#conversation.send({}));
  }

  /** Show what a file, a paste or a shared link holds, on the page's play screen. */
  openImport(fileOrText) {
    const send = () => this.#conversation.openImport(this.#widgets.screen, fileOrText);
    if (this.#isLive) this.#enqueueForScreen(send);
    else this.addEventListener("live", () => this.#enqueueForScreen(send), { once: true });
  }

  followSharedLink() {
    if (this.#isLive && this.#widgets.screen && hasSharedData()) this.openImport(location.hash);
  }

  /** Give the browser's own Print command the sheets, and a chart's tables if they are open. */
  beforePrint() {
    // The print styles show only the tables that are marked here.
    for (const tables of this.content.querySelectorAll(".chart details")) {
      tables.toggleAttribute("data-printed", tables.open);
    }
    const paper = this.content.querySelector(".print-only");
    if (!this.#isLive || !paper || isPrintDrawn()) return;
    const [action, ...words] = paper.dataset.fill.split("|");
    this.act({ widget: this.#widgets.screen, action, arguments: words });
  }

  // Storage and switches

  /** Storage may have changed. Taps wait while it is read, so none is made on an older state. */
  catchUp(detail) {
    storageChanges.note(detail);
    const followingStorage = this.#followStoredCampaign();
    if (!this.#isLive || document.hidden) return;
    this.#enqueueForScreen(async () => {
      await followingStorage;
      const event = this.#hasPlay ? await storageChanges.take() : {};
      if (event) await this.#conversation.send(event);
    });
  }

  /** Until play has the page, the shell reads the switches from storage and finds house rules. */
  async #followStoredCampaign() {
    if (this.#hasPlay || this.#widgets.screen) return;
    if (this.#widgets.isEmpty && !this.content.querySelector(FOLLOWS_STORAGE)) return;
    // A page that replaces another starts with the switches that are known already.
    updateSwitchedText();
    await storedCampaign.read();
    if (this.#hasPlay || this.#hasLeft) return;
    this.#showSwitches();
    if (storedCampaign.hasHouseRules) this.#wakeDormantWidgets();
  }

  /** Return each switch's setting as the shell knows it. The text and the book both follow this. */
  #switches() {
    return {
      ...switchesIn(Object.entries(storedCampaign.rulings)),
      ...this.#inputs.linkedSwitches(),
      ...this.#held.switches(),
    };
  }

  #showSwitches() {
    followSwitchesWithoutPlay(this.#switches());
  }

  /** Dormant widgets stay as built until the campaign has a house rule, or one of them is tapped. */
  #wakeDormantWidgets() {
    if (!this.#widgets.wakeDormant()) return;
    this.#goingLive ??= this.#goLive();
    this.attachPlay();
  }

  /** A rule has been opened over the page, or closed again. */
  followOverlay() {
    this.#widgets.dropRemoved();
    if (this.#hasHouseRules) this.#wakeDormantWidgets();
  }

  // Events and replies

  /** Return what every event tells Python about the page. */
  #describe(event) {
    const answerable = this.#widgets.names.filter((name) => this.#hasCodeFor(name));
    return {
      states: this.#widgets.statesOf(event.widget ? [...answerable, event.widget] : answerable),
      root: root.href,
      page: location.origin + this.#path,
      screen: this.#widgets.screen,
      ...(play.isAttached ? { play: true } : { switches: Object.entries(this.#switches()) }),
    };
  }

  #show(reply, event) {
    this.#widgets.takeStates(reply);
    this.#inputs.remember();
    showReply(reply, event, this.#hasLeft ? undefined : this.#widgets);
    if (this.#hasLeft) return;
    if (event.widget && !this.#slowCharts.isWork(event)) this.#inputs.store();
    this.#slowCharts.continue(reply.working ?? {});
    this.#hasHouseRules = reply.has_house_rules;
    if (this.#hasHouseRules) this.#wakeDormantWidgets();
  }

  // Leaving and reloading

  leave() {
    this.#hasLeft = true;
    this.#slowCharts.stop();
    this.#held.carrySwitchesToNextPage();
    this.dispatchEvent(new Event("leave"));
  }

  /** The reader has tapped Retry. */
  async retry() {
    const succeeded = this.#isLive ? await this.attachPlay() : await this.#reloadIfReachable();
    if (succeeded === false) {
      report("It still cannot be downloaded. Check the connection, or try again later.");
    }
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
    this.#inputs.carryThroughReload(this.#isLive, this.#held.actions);
    location.reload();
  }
}
