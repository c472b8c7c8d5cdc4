// Loads play's code in the background once a page is live, and then attaches play to that page.

import { play } from "../python/play-attachment-status.js";
import { hasPlayAddOn } from "../start/site-url-and-build-info.js";
import { storedCampaign } from "../storage/stored-campaign.js";
import { playStatus, setPlayStatus } from "./loading-status.js";

/** How long a page waits for play, if play would change it, before going live without play. */
const WAIT_FOR_PLAY_MS = 1_500;

const delay = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

export class PlayLoader {
  #python;
  #widgets;
  #dispatcher;
  /** The attempt to attach that is under way, if there is one. */
  #attempt;
  #deadline;

  constructor(python, widgets, dispatcher) {
    this.#python = python;
    this.#widgets = widgets;
    this.#dispatcher = dispatcher;
  }

  /**
   * If the stored campaign would change the page, download play beside the book, so that nothing
   * jumps later. The short wait for play starts once `loadingBook` is done.
   */
  async preloadIfPlayChangesPage(loadingBook) {
    if (play.isAttached || this.#widgets.screen) return;
    await storedCampaign.whenRead();
    if (!storedCampaign.needsPlay) return;
    // If this fails, attaching tries the download again.
    const loadingPlay = this.#python.load(this.#widgets.bundles).catch(() => {});
    await loadingBook;
    await this.#waitBrieflyFor(loadingPlay);
  }

  /** Wait briefly for play, if the page as first drawn lacks something that the reader expects. */
  async waitForPlayIfNeeded() {
    const { isReaderWaiting, hasHouseRules } = this.#dispatcher;
    if (isReaderWaiting || hasHouseRules) await this.#waitBrieflyFor(this.attach());
  }

  #waitBrieflyFor(promise) {
    this.#deadline ??= delay(WAIT_FOR_PLAY_MS);
    return Promise.race([promise, this.#deadline]);
  }

  /** Load play, and any widget's code that is still missing. Resolves to whether that worked. */
  async attach() {
    const { isLive, hasLeft, hasPlay } = this.#dispatcher;
    if (!hasPlayAddOn || !isLive || hasLeft) return false;
    if (!this.#attempt && hasPlay && this.#widgets.areAllDrawn) {
      setPlayStatus("attached");
      return true;
    }
    this.#attempt ??= this.#tryToAttach();
    return this.#attempt;
  }

  /** Resolves when no attempt to attach is under way. */
  async whenSettled() {
    await this.#attempt;
  }

  async #tryToAttach() {
    // A notice of an earlier failure stays meanwhile, so that nothing moves under the finger.
    if (playStatus() !== "failed") setPlayStatus("loading");
    await delay(0); // Let the page be marked as ready before anything more is downloaded.
    let status = "attached";
    try {
      // A reply may wake more widgets, whose code is then needed too.
      do await this.#loadAndDraw();
      while (!this.#dispatcher.hasLeft && !this.#widgets.areAllDrawn);
    } catch (error) {
      console.warn(error);
      status = "failed";
    }
    this.#attempt = undefined;
    if (!this.#dispatcher.hasLeft) setPlayStatus(status);
    return status === "attached";
  }

  async #loadAndDraw() {
    await this.#python.load(this.#widgets.bundles);
    // Once the reader is waiting for play, it is quicker to let it import only what it needs.
    const shouldStop = () => this.#dispatcher.hasLeft || this.#dispatcher.isReaderWaiting;
    await this.#python.importGradually(play.modulesFor(this.#widgets.imports), shouldStop);
    await this.#dispatcher.drawWithPlay();
  }
}
