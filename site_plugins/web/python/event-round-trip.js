// Sends one event to Python, and does all that its reply calls for: reads, writes and more events.

import { build, hasPlayAddOn } from "../start/site-url-and-build-info.js";
import { database } from "../storage/database.js";
import { answerQueries, storeWrites } from "../storage/database-reads-and-writes.js";
import { deviceFacts } from "../storage/time-seed-and-storage-status.js";
import { storeRoll } from "../storage/unlogged-rolls.js";
import { loadTransfer, prepareBackup } from "../transfer/share-link-or-backup.js";

export const OPEN_IMPORT = "incoming/open";
const CANCEL_IMPORT = "incoming/cancel";

/** Return the bundles that an action needs, beyond those of its widget. */
export function bundlesForAction(action = "") {
  return Object.entries(build.bundlesByAction)
    .filter(([route]) => action.startsWith(route))
    .flatMap(([, bundles]) => bundles);
}

export class RoundTrip {
  #python;
  #page;

  /**
   * `page` has two functions. `describePage(event)` returns fields to add to each event, and
   * `showReply(reply, event)` shows a reply.
   */
  constructor(python, page) {
    this.#python = python;
    this.#page = page;
  }

  /**
   * Send an event and handle its reply. This returns a promise only if it has to wait, so that most
   * taps are answered before their click handler returns.
   */
  send(event) {
    const bundles = bundlesForAction(event.action);
    if (!this.#python.has(bundles)) return this.#python.load(bundles).then(() => this.send(event));
    const wholeEvent = { ...deviceFacts(), ...event, ...this.#page.describePage(event) };
    const reply = JSON.parse(this.#python.exchange(wholeEvent));
    if (reply.unlogged && hasPlayAddOn) storeRoll(reply.unlogged, wholeEvent);
    const storing = storeWrites(reply);
    return storing ? storing.then(() => this.#handle(reply, event)) : this.#handle(reply, event);
  }

  /** Have a screen show what a file, a paste or a link holds. Empty text cancels the import. */
  async openImport(widget, fileOrText) {
    if (fileOrText === "") return this.send({ widget, action: CANCEL_IMPORT });
    const [transfer] = await Promise.all([
      loadTransfer(),
      this.#python.load(bundlesForAction(OPEN_IMPORT)),
    ]);
    const staged = await transfer.stageImport(new Blob([fileOrText]), database);
    return this.send({ widget, action: OPEN_IMPORT, staged });
  }

  #handle({ scripts_to_import: scripts, ...reply }, event) {
    if (scripts) return this.#storeScripts(scripts).then(() => this.#handle(reply, event));
    if (!reply.resend_event) this.#page.showReply(reply, event);
    const hasFollowUp =
      reply.unread || reply.import_is_over || reply.next_action || reply.make_backup;
    return hasFollowUp ? this.#followUp(reply, event) : undefined;
  }

  /**
   * Store an import's workbench scripts. This is done before the reply is shown, as the reader may
   * leave once the import is announced.
   */
  async #storeScripts(names) {
    const transfer = await loadTransfer();
    await transfer.storeStagedScripts(names, database);
  }

  async #followUp(reply, event) {
    const sendAction = ([action, ...words]) =>
      this.send({ widget: event.widget, action, arguments: words });
    if (reply.unread) {
      const read = await answerQueries(reply.unread);
      await this.send(reply.resend_event ? { ...event, read } : { read });
    }
    if (reply.import_is_over) (await loadTransfer()).discardStagedImport(database);
    if (reply.next_action) await sendAction(reply.next_action.split("|"));
    if (reply.make_backup) {
      const outcome = await prepareBackup(reply.make_backup);
      await sendAction([...reply.make_backup.then.split("|"), ...outcome]);
    }
  }
}
