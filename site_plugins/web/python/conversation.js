// One event to Python and all that follows from it: what it writes, reads, and asks to have done.

import { build } from "../start/site.js";
import { database } from "../storage/database.js";
import { answers, deviceFacts, record } from "../storage/persistence.js";
import { loadTransfer, prepareBackup } from "../transfer/share.js";

/** Return the bundles that an action needs, beyond those of its widget. */
export function bundlesForAction(action = "") {
  return Object.entries(build.bundlesByAction)
    .filter(([route]) => action.startsWith(route))
    .flatMap(([, bundles]) => bundles);
}

export class Conversation {
  #python;
  #describe;
  #show;

  /** `describe()` is what each event tells of the page, and `show(reply, event)` draws a reply. */
  constructor(python, describe, show) {
    [this.#python, this.#describe, this.#show] = [python, describe, show];
  }

  /** It gives a promise only if there is a wait, so that most taps are answered within the tap. */
  send(event) {
    const bundles = bundlesForAction(event.action);
    if (!this.#python.has(bundles)) return this.#python.load(bundles).then(() => this.send(event));
    const text = this.#python.exchange({
      ...event,
      ...deviceFacts(),
      ...this.#describe(),
      play: true,
    });
    const reply = JSON.parse(text);
    const storing = record(reply);
    return storing ? storing.then(() => this.#answer(reply, event)) : this.#answer(reply, event);
  }

  /** Have a screen show what a file, a paste or a link holds. */
  async open(widget, fileOrText) {
    if (fileOrText === "") return this.send({ widget, action: "incoming/cancel" });
    const staged = await (await loadTransfer()).stage(new Blob([fileOrText]), database);
    return this.send({ widget, action: "incoming/open", staged });
  }

  #answer({ take_scripts: scripts, ...reply }, event) {
    if (scripts) return this.#takeScripts(scripts).then(() => this.#answer(reply, event));
    if (!reply.again) this.#show(reply, event);
    if (reply.unread || reply.next || reply.pack || reply.unstage) return this.#goOn(reply, event);
  }

  /** Before the reply is shown, as the reader may leave once told that the import is done. */
  async #takeScripts(names) {
    await (await loadTransfer()).takeScripts(names, database);
  }

  async #goOn(reply, event) {
    const follow = ([action, ...rest]) =>
      this.send({ widget: event.widget, action, arguments: rest });
    if (reply.unread) {
      await this.send({ ...(reply.again && event), read: await answers(reply.unread) });
    }
    if (reply.unstage) (await loadTransfer()).unstage(database);
    if (reply.next) await follow(reply.next.split("|"));
    if (reply.pack) {
      await follow([...reply.pack.then.split("|"), ...(await prepareBackup(reply.pack))]);
    }
  }
}
