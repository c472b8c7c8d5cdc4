// The character whom the reader last built or picked in each game, as text that only Python reads.

import { REMEMBERED_CHARACTERS } from "../page/hide-stale-answers.js";
import { localStore } from "./web-storage.js";

/** The characters, if storage is full or blocked and would not take them. A reload loses them. */
let unstored;

/** Return each game's text, by the game's name. */
export function rememberedCharacters() {
  const entries = Object.entries(unstored ?? localStore.record(REMEMBERED_CHARACTERS));
  return Object.fromEntries(entries.filter(([, text]) => text && typeof text === "string"));
}

/** Store new text for some games. Empty text forgets that game's character. */
export function rememberCharacters(changes) {
  const entries = Object.entries({ ...rememberedCharacters(), ...changes });
  const characters = Object.fromEntries(entries.filter(([, text]) => text));
  const isStored = localStore.write(REMEMBERED_CHARACTERS, JSON.stringify(characters));
  unstored = isStored ? undefined : characters;
}
