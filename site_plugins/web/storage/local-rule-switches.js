// The reader's switches, on a site that has no campaigns to keep them in.

import { localStore } from "./web-storage.js";

/** In local storage: the setting of each switch that the reader has set. */
export const SWITCHES = "switches";

/** The switches, if storage is full or blocked and would not take them. A reload loses them. */
let unstored;

export const storedSwitches = () => unstored ?? localStore.record(SWITCHES);

export function storeSwitch(name, setting) {
  const switches = { ...storedSwitches(), [name]: setting };
  unstored = localStore.write(SWITCHES, JSON.stringify(switches)) ? undefined : switches;
}
