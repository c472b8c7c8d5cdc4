// Handing a link or a backup to the reader: by the clipboard, a download or the share sheet.
import { copy, download, report } from "../page/effects.js";
import { address, build } from "../start/site.js";
import { database } from "../storage/database.js";

export const loadTransfer = () => import(address(build.transfer));

/** Each is made before the tap that hands it over, as Safari allows that only within the tap. */
const ready = {};

export function prepareLink(sharing) {
  const holder = document.querySelector("#shared-code");
  if (!holder) return; // its view is waiting on storage, and will be drawn again
  if (ready.link?.holder === holder && ready.link.whole === sharing.whole) return;
  const link = { holder, whole: sharing.whole, title: sharing.title };
  ready.link = link;
  link.making = loadTransfer()
    .then(({ offerLink }) => offerLink(sharing, holder))
    .then(
      (text) => Object.assign(link, { text }),
      () => {
        holder.querySelector("p").textContent = "No link could be made. Export a backup instead.";
      },
    );
}

/** Returns the words to add to the action that the reply named. */
export async function prepareBackup(wanted) {
  const { outcome, text, leftOut } = await (await loadTransfer()).pack(wanted, database);
  ready.backup = { text, name: wanted.name };
  if (text && wanted.download) download({ name: wanted.name, type: "application/json", text });
  return [outcome, String(leftOut)];
}

export async function shareOrCopy(how, what) {
  const thing = ready[what];
  if (how === "download") {
    const name = `jteam-${thing.title.replace(/[^\p{L}\p{N}]+/gu, "-")}.json`;
    download({ name, type: "application/json", text: thing.whole });
    return report(`The browser was asked to download ${name}. Import it on Campaigns.`);
  }
  if (!thing?.text) await thing?.making;
  if (!thing?.text) return;
  if (how === "share") {
    // Chrome shares plain text files, and not JSON.
    const file = () => new File([thing.text], `${thing.name}.txt`, { type: "text/plain" });
    const data = thing.name ? { files: [file()] } : { title: thing.title, url: thing.text };
    const error = await navigator.share(data).catch((refusal) => refusal);
    if (!error || ["AbortError", "InvalidStateError"].includes(error.name)) return;
  }
  if (await copy(thing.text)) report(what === "link" ? "Link copied." : "The backup is copied.");
}
