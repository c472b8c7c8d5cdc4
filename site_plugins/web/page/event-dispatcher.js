// Sends one page's events to Python in order, and holds back those that it cannot answer yet.

import { enqueue } from "../python/event-queue.js";
import { RoundTrip } from "../python/event-round-trip.js";
import { play } from "../python/play-attachment-status.js";
import { hasPlayAddOn, root } from "../start/site-url-and-build-info.js";
import { rememberCharacters } from "../storage/remembered-characters.js";
import { storageChanges } from "../storage/storage-changes.js";
import { storedCampaign } from "../storage/stored-campaign.js";
import { logStoredRolls } from "../storage/unlogged-rolls.js";
import { announceReply, showAndSpeak } from "./announce-copy-and-scroll.js";
import {
  changedIn,
  defaultOf,
  followSwitchesWithoutPlay,
  validSwitches,
} from "./apply-rule-switches.js";
import { HeldActions, setsSwitch } from "./held-actions.js";
import { showReply } from "./show-python-reply.js";
import { fillParts, isChartWork, PAINT_MS } from "./slow-charts.js";

export class Dispatcher {
  /** Whether Python has answered this page's opening event, with the book alone or with play. */
  isLive = false;
  /** Whether play has answered an opening event for this page. */
  hasPlay = false;
  hasLeft = false;
  hasHouseRules = false;
  held;
  #address = location.origin + location.pathname;
  #python;
  #widgets;
  #inputs;
  #roundTrip;
  #afterReply;

  /** `afterReply` is called with each reply, once that has been shown. */
  constructor(python, widgets, inputs, afterReply) {
    this.#python = python;
    this.#widgets = widgets;
    this.#inputs = inputs;
    this.#afterReply = afterReply;
    this.held = new HeldActions(widgets, inputs.heldBeforeReload);
    this.#roundTrip = new RoundTrip(python, {
      describePage: (event) => this.#describePage(event),
      showReply: (reply, event) => this.#showReply(reply, event),
    });
  }

  // Opening the page

  /** Have Python draw the page, call `onLive`, and then send what the reader did meanwhile. */
  open(onLive) {
    return enqueue(async () => {
      const canUsePlay = play.isAttached || this.#python.has(this.#widgets.bundles);
      if (hasPlayAddOn && canUsePlay) await this.#openWithPlay();
      else await this.#openWithBook();
      this.isLive = true;
      onLive();
      await this.#sendHeldActions();
    });
  }

  /** More code has loaded. Have play draw the page, and then send the actions that were held. */
  drawWithPlay() {
    return enqueue(async () => {
      if (this.hasLeft) return;
      if (this.hasPlay) await this.#roundTrip.send({});
      else await this.#openWithPlay();
      await this.#sendHeldActions();
    });
  }

  async #openWithBook() {
    await storedCampaign.whenRead();
    // While the built examples are still right, the page can go live before Python draws it.
    const skipDrawing = this.#inputs.areAsBuilt && changedIn(this.#switches()).length === 0;
    await this.#sendOpening({ link: this.#inputs.linkForCalculators, skip_drawing: skipDrawing });
    if (skipDrawing) setTimeout(() => this.#drawWithBook(), PAINT_MS);
  }

  /** Python's first drawing is slow, so do it before it can delay a tap or play's attaching. */
  #drawWithBook() {
    enqueue(async () => {
      if (!this.hasLeft && !this.hasPlay) await this.#roundTrip.send({});
    });
  }

  /** Give play the stored campaign and the link, and then any rolls that the book could not log. */
  async #openWithPlay() {
    const link = this.#inputs.linkForPlay;
    // With `attaching`, the calculators keep their inputs, which the reader may have changed.
    const calculatorsHaveHadLink = this.#inputs.linkForCalculators.length < link.length;
    const attaching = this.isLive || calculatorsHaveHadLink;
    await play.attach((storage) => this.#sendOpening({ ...storage, link, attaching }));
    this.hasPlay = true;
    this.#inputs.notePlayHasLink();
    await logStoredRolls((event) => this.#roundTrip.send(event));
  }

  async #sendOpening(opening) {
    const event = this.isLive ? opening : { ...opening, ...this.#inputs.characters };
    try {
      await this.#roundTrip.send(event);
    } catch (error) {
      // Inputs left by another release, or damaged in storage, must not lock the reader out.
      console.warn(error);
      this.#widgets.resetStates({ keepCalculators: this.isLive });
      await this.#roundTrip.send(event);
    }
  }

  // The reader's actions

  act(action) {
    enqueue(() => this.#sendOrHold(action));
  }

  /** Whether the reader has asked for something that the code which has loaded cannot answer. */
  get isReaderWaiting() {
    return !this.held.isEmpty || this.#widgets.waitingForPlay.size > 0;
  }

  #sendOrHold(action) {
    if (this.#canSend(action)) return this.#sendFor(action.widget, action);
    this.held.add(action);
    if (this.hasPlay || !setsSwitch(action)) return undefined;
    // Play will store the switch. The text and the calculators follow it straight away.
    this.showSwitches();
    return this.isLive ? this.#sendFor(action.widget, {}) : undefined;
  }

  #canSend({ widget, action }) {
    if (!this.isLive || this.held.hasAnyFor(widget)) return false;
    if (this.hasPlay) return !this.#widgets.has(widget) || this.#hasCodeFor(widget);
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
    for (const action of this.held.takeAll()) await this.#sendOrHold(action);
  }

  /** Send an event. If Python fails on it, mark this widget as broken. */
  #sendFor(widget, event) {
    return this.#widgets.markBrokenIfItFails(widget, () => this.#roundTrip.send(event));
  }

  // Events that come from the shell

  /** Queue a job. If it fails, mark the page's play screen as broken. */
  #enqueueForScreen(job) {
    enqueue(() => this.#widgets.markBrokenIfItFails(this.#widgets.screen, job));
  }

  redraw() {
    if (this.hasPlay) this.#enqueueForScreen(() => this.#roundTrip.send({}));
  }

  openImport(fileOrText) {
    this.#enqueueForScreen(() => this.#roundTrip.openImport(this.#widgets.screen, fileOrText));
  }

  /**
   * Send an event for a widget that is outside the page, such as an answer in the search box, and
   * give each reply to `showOwnPart`. The caller keeps the widget's state, and must call this from
   * a job in the event queue.
   */
  sendFromOutside(event, state, showOwnPart) {
    const roundTrip = new RoundTrip(this.#python, {
      describePage: () => {
        const description = this.#describePage({});
        return { ...description, states: { ...description.states, [event.widget]: state } };
      },
      showReply: (reply) => {
        // The page's own widgets are updated too, because a roll goes into the log.
        this.#widgets.takeStates(reply);
        this.#widgets.draw(reply.views);
        if (reply.toast) showAndSpeak(reply.toast);
        showOwnPart(reply);
      },
    });
    return roundTrip.send(event);
  }

  /**
   * Bring Python up to date with storage, once the promise `readingSwitches` has resolved. Taps
   * wait meanwhile, so that none acts on an out-of-date campaign.
   */
  sendStorageChanges(readingSwitches) {
    if (!this.isLive) return;
    this.#enqueueForScreen(async () => {
      await readingSwitches;
      const event = this.hasPlay ? await storageChanges.take() : {};
      if (event) await this.#roundTrip.send(event);
    });
  }

  leave() {
    this.hasLeft = true;
    this.held.carrySwitchesToNextPage();
  }

  // What goes with every event, and what follows every reply

  /** Return each switch's setting as the shell knows it. The text and the book both follow this. */
  #switches() {
    return {
      ...validSwitches(Object.entries(storedCampaign.rulings)),
      ...this.#inputs.linkedSwitches(),
      ...this.held.switches(),
    };
  }

  /** Return the link's settings that differ from the reader's own, as [switch, setting] pairs. */
  switchesFromLink() {
    const own = validSwitches(Object.entries(storedCampaign.rulings));
    const differs = ([name, setting]) => setting !== (own[name] ?? defaultOf(name));
    return Object.entries(this.#inputs.linkedSwitches()).filter(differs);
  }

  showSwitches() {
    followSwitchesWithoutPlay(this.#switches());
  }

  #describePage(event) {
    const names = this.#widgets.names.filter((name) => this.#hasCodeFor(name));
    if (event.widget) names.push(event.widget);
    return {
      states: this.#widgets.statesOf(names),
      root: root.href,
      page: this.#address,
      screen: this.#widgets.screen,
      has_log: hasPlayAddOn,
      ...(play.isAttached ? { play: true } : { switches: Object.entries(this.#switches()) }),
    };
  }

  #showReply(reply, event) {
    this.#widgets.takeStates(reply);
    this.#inputs.remember();
    if (reply.remember) rememberCharacters(reply.remember);
    if (this.hasLeft) {
      announceReply(reply);
      return;
    }
    if (reply.parts) {
      fillParts(reply.parts);
    } else {
      showReply(reply, event, this.#widgets);
      if (event.widget && !isChartWork(event)) this.#inputs.store();
      this.hasHouseRules = Boolean(reply.has_house_rules);
    }
    this.#afterReply(reply);
  }
}
