// Whether storage may hold something that Python has not seen.
import { readOpenCampaign } from "./persistence.js";

// Started at once, so that it is read while Python is still on its way.
let early = readOpenCampaign({ tabIsStarting: true });
const first = early;
let alone = false;
let told = false;

export const storageChanges = {
  waiting: true,

  /** Whether a play screen is likely to show something other than what it was built with. */
  anyStored: async () => told || (await first).any,

  note(detail) {
    this.waiting = true;
    alone ||= Boolean(detail?.alone);
    early = undefined;
  },

  /** Part of an event. Once Python has a campaign, a failed read is no news that it has gone. */
  async take() {
    const [reading, wasAlone, isFirst] = [
      early ?? readOpenCampaign({ tabIsStarting: !told }),
      alone,
      !told,
    ];
    [this.waiting, alone, early, told] = [false, false, undefined, true];
    const { event, whole } = await reading;
    return whole || isFirst ? { ...event, alone: wasAlone } : undefined;
  },
};
