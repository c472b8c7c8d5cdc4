// The workbench's list of scripts, and the script that is open. A recipe is an example script that
// comes with the page, and the reader's edits to each recipe are kept separately.

import { localStore, sessionStore } from "../storage/web-storage.js";
import { allScripts, scriptEntry, scriptKey } from "./saved-scripts.js";

const REFRESH_AFTER_MS = 300;
const OPEN_SCRIPT = "open-script";

/** Return what tells one version of a script from the others. */
const versionOf = (slot) => ({ name: slot.name, key: scriptKey(slot), since: slot.since });

/**
 * Return the version that this tab had open before a reload. If there is none, return the version
 * that any tab last chose or edited.
 */
function rememberedVersion() {
  const versions = [sessionStore.record(OPEN_SCRIPT), localStore.record(OPEN_SCRIPT)];
  // Older releases remember only a name.
  return versions.find(({ name }) => name) ?? { name: localStore.text("script") };
}

export class ScriptPicker {
  #picker;
  #database;
  #show;
  #recipes;
  /** The script behind each of the picker's options, as {name, text, since, isStored}. */
  #slots = [];
  #openSlot;
  #edits = 0;

  /** `show` is called with a script's text whenever the editor must show a different script. */
  constructor(picker, database, show) {
    this.#picker = picker;
    this.#database = database;
    this.#show = show;
    const recipe = ({ value, text, dataset }) => [value, { title: text, code: dataset.code }];
    this.#recipes = new Map([...picker.options].map(recipe));
  }

  get name() {
    return this.#openSlot.name;
  }

  get text() {
    return this.#openSlot.text;
  }

  get original() {
    return this.#recipes.get(this.name)?.code ?? "";
  }

  get isEdited() {
    return this.text.trim() !== this.original.trim();
  }

  async open(page) {
    await this.#refreshList();
    this.#picker.addEventListener("change", () => {
      this.#select(this.#slots[this.#picker.selectedIndex]);
      this.#remember(localStore);
    });
    let timer;
    const refreshSoon = () => {
      clearTimeout(timer);
      timer = setTimeout(() => this.#refreshList(), REFRESH_AFTER_MS);
    };
    const leaving = new AbortController();
    page.addEventListener("leave", () => leaving.abort());
    this.#database.addEventListener("change", refreshSoon, { signal: leaving.signal });
    addEventListener("focus", refreshSoon, { signal: leaving.signal });
  }

  edit(text) {
    const slot = this.#openSlot;
    const writes = slot.isStored ? [[scriptKey(slot), null]] : [];
    slot.text = text;
    slot.since ??= Date.now();
    slot.isStored = this.isEdited;
    this.#edits++;
    this.#database.write(slot.isStored ? [...writes, scriptEntry(slot)] : writes);
    this.#remember(sessionStore);
    this.#remember(localStore);
  }

  #remember(storage) {
    storage.write(OPEN_SCRIPT, JSON.stringify(versionOf(this.#openSlot)));
  }

  #select(slot) {
    const same = slot.name === this.#openSlot?.name && slot.text === this.#openSlot.text;
    this.#openSlot = slot;
    this.#picker.selectedIndex = this.#slots.indexOf(slot);
    this.#remember(sessionStore);
    if (!same) this.#show(slot.text);
  }

  /** List what is stored, and follow another tab's edits to the open script. */
  async #refreshList() {
    const edits = this.#edits;
    const scripts = await allScripts(this.#database);
    if (edits !== this.#edits) return this.#refreshList();
    if (this.#openSlot && this.#database.unsaved) return;
    const names = new Set([...this.#recipes.keys(), ...scripts.map(({ name }) => name)]);
    const options = [];
    this.#slots = [...names].flatMap((name) => {
      const { title = name, code } = this.#recipes.get(name) ?? {};
      const versions = scripts.filter((each) => each.name === name);
      const slots = versions.length
        ? versions.map((each) => ({ ...each, isStored: true }))
        : [{ name, text: code }];
      for (const index of slots.keys()) {
        const number = index ? ` (${index + 1})` : "";
        options.push(new Option(title + number, name + number));
      }
      return slots;
    });
    this.#picker.replaceChildren(...options);
    const { name, key, since } = this.#openSlot ? versionOf(this.#openSlot) : rememberedVersion();
    const versions = this.#slots.filter((slot) => slot.name === name);
    this.#select(
      versions.find((slot) => scriptKey(slot) === key) ??
        versions.find((slot) => slot.since === since) ??
        versions[0] ??
        this.#slots[0],
    );
  }
}
