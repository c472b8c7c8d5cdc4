// Asks Python for the card that answers a query. Python parses the query and works out the answer.

import { speak } from "../page/announce-copy-and-scroll.js";
import { tumble } from "../page/dice-mode-and-animation.js";
import { PAINT_MS } from "../page/slow-charts.js";
import { enqueue } from "../python/event-queue.js";
import { play } from "../python/play-attachment-status.js";
import { address, build } from "../start/site-url-and-build-info.js";
import { AnswerSlot } from "./answer-card-slot.js";

const WIDGET = "ask";
const SUGGESTION_COUNT = 3;
/** A card is read aloud only once the typing has paused for this long. */
const SPEAK_AFTER_MS = 500;

const nextTask = () => new Promise((resolve) => setTimeout(resolve));

/**
 * Return questions to suggest for the game that is being read. On a page that belongs to no game,
 * take a question from each game in turn.
 */
function suggestionsFor(gameName, { games }) {
  const own = games.filter(({ name }) => name === gameName);
  const turns = Array.from({ length: SUGGESTION_COUNT }, (_, turn) =>
    (own.length ? own : games).map(({ suggestions }) => suggestions[turn]),
  );
  return turns.flat().filter(Boolean).slice(0, SUGGESTION_COUNT);
}

export class Answers {
  #element;
  #slot;
  #currentPage;
  #onChange;
  /** What Python needs to know of the site's calculators. The shell reads only its suggestions. */
  #directory;
  #state = { game: "" };
  /** One of "closed", "loading", "ready" and "failed". The slot shows it as `data-answers`. */
  #status = "closed";
  #latestStart;
  #wasPreparedWithPlay = false;
  #query = "";
  #isAnswered = false;
  #speechTimer;
  #lastSpoken;
  #workTimer;

  /** `onChange` is called whenever a card has come or gone. */
  constructor(element, currentPage, onChange) {
    this.#element = element;
    this.#slot = new AnswerSlot(element);
    this.#currentPage = currentPage;
    this.#onChange = onChange;
  }

  get calculatorLink() {
    return this.#slot.calculatorLink;
  }

  #setStatus(status) {
    this.#status = status;
    this.#element.dataset.answers = status;
  }

  /** Get Python ready, and answer the query again. Call this if the campaign may have changed. */
  async start(game) {
    const start = Symbol();
    this.#latestStart = start;
    this.#state.game = game;
    this.#setStatus("loading");
    try {
      this.#directory ??= await (await fetch(address(build.questions))).json();
      if (!this.#query) this.#suggest();
      await this.#currentPage().prepareForQuestions(this.#directory.bundles);
      await this.#importCalculators(() => start !== this.#latestStart);
      if (start !== this.#latestStart) return;
      this.#setStatus("ready");
      this.#isAnswered = false;
      await this.answerNow();
    } catch (error) {
      console.warn(error);
      if (start !== this.#latestStart) return;
      this.#setStatus("failed");
      if (this.#query) this.#showCards("", "Answers could not load, but you can read the rules.");
    }
  }

  stop() {
    this.#latestStart = undefined;
    this.#setStatus("closed");
    clearTimeout(this.#speechTimer);
  }

  /** Python imports one calculator per event, so that keystrokes are handled between imports. */
  async #importCalculators(shouldStop) {
    // Play needs more imports than the book does, so the imports start again once play attaches.
    if (play.isAttached && !this.#wasPreparedWithPlay) this.#state = { game: this.#state.game };
    this.#wasPreparedWithPlay = play.isAttached;
    let hasMore = true;
    while (hasMore && !shouldStop()) {
      this.#state = { ...this.#state, query: "" };
      await enqueue(() =>
        this.#send(["work"], (reply) => {
          hasMore = WIDGET in (reply.percent_done ?? {});
        }),
      );
      if (hasMore) await nextTask();
    }
  }

  /**
   * Answer a query that the reader has typed. The hits are drawn first, and only the latest query
   * is answered.
   */
  async show(query) {
    this.#query = query;
    this.#isAnswered = false;
    clearTimeout(this.#speechTimer);
    if (!query) return this.#suggest();
    if (this.#status === "loading") return this.#slot.reserve();
    this.#slot.allowResize();
    if (this.#status !== "ready") return this.#showCards("");
    // The browser paints, and takes any further keystrokes, before it runs a timer.
    await nextTask();
    await this.answerNow();
  }

  /** Bring the card up to date, if Python is ready and has not yet seen the latest query. */
  answerNow() {
    const ask = () => {
      const query = this.#query;
      if (this.#status !== "ready" || this.#isAnswered || !query) return undefined;
      this.#isAnswered = true;
      this.#lastSpoken = undefined;
      clearTimeout(this.#speechTimer);
      return this.#send(["type", "query", query], (reply) => this.#showAnswer(query, reply));
    };
    if (this.#status !== "ready") return undefined;
    return enqueue(ask).catch((error) => this.#dropCard(error));
  }

  #showAnswer(query, reply) {
    if (query !== this.#query) return;
    if (reply.views[WIDGET] !== null) this.#showCards(reply.views[WIDGET]);
    if (reply.say && reply.say !== this.#lastSpoken) {
      this.#lastSpoken = reply.say;
      this.#speechTimer = setTimeout(() => speak(reply.say), SPEAK_AFTER_MS);
    }
    clearTimeout(this.#workTimer);
    if (!reply.percent_done) return;
    const pause = reply.views[WIDGET] === null ? 0 : PAINT_MS;
    this.#workTimer = setTimeout(() => this.#continueAnswer(query), pause);
  }

  /** Ask for the next slice of a slow answer, unless the query has changed. */
  #continueAnswer(query) {
    const work = () => {
      if (this.#status !== "ready" || !this.#isAnswered || query !== this.#query) return undefined;
      return this.#send(["work"], (reply) => this.#showAnswer(query, reply));
    };
    enqueue(work).catch((error) => this.#dropCard(error));
  }

  /** Send Python the action of a button that the reader has tapped on a card. */
  press(action) {
    const query = this.#query;
    const show = (reply) => {
      if (query !== this.#query) return;
      this.#slot.allowResize();
      this.#showCards(reply.views[WIDGET]);
      clearTimeout(this.#speechTimer);
      if (reply.say) speak(reply.say);
      if (reply.rolled) tumble(this.#element);
    };
    enqueue(() => this.#send(action.split("|"), show)).catch((error) => this.#dropCard(error));
  }

  #send([action, ...words], onReply) {
    const event = { widget: WIDGET, action, arguments: words, directory: this.#directory };
    return this.#currentPage().ask(event, this.#state, (reply) => {
      this.#state = { ...reply.states[WIDGET], game: this.#state.game };
      onReply(reply);
    });
  }

  /** Remove the card after an error. It answers an earlier query, so it would now be wrong. */
  #dropCard(error) {
    this.#showCards("");
    reportError(error);
  }

  #showCards(markup, empty) {
    if (markup !== null) this.#slot.showCards(markup, empty);
    this.#onChange();
  }

  #suggest() {
    const directory = this.#directory;
    this.#slot.showSuggestions(directory ? suggestionsFor(this.#state.game, directory) : []);
  }
}
