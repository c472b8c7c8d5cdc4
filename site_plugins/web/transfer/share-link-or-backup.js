// Gives a link or a backup to the reader, by the clipboard, a download or the share sheet.
import { copy, download, showAndSpeak } from "../page/announce-copy-and-scroll.js";
import { address, build } from "../start/site-url-and-build-info.js";
import { database } from "../storage/database.js";

export const loadTransfer = () => import(address(build.transfer));

/** The link and the backup are made in advance, as Safari allows sharing only within a tap. */
const prepared = {};

/** Start making the link and the QR code that a reply offers. */
export function prepareLink(sharing) {
  const holder = document.querySelector("#shared-code");
  if (!holder) return; // The share panel is waiting for storage, and will be drawn again.
  if (prepared.link?.holder === holder && prepared.link.whole === sharing.whole) return;
  const link = { holder, whole: sharing.whole, title: sharing.title };
  prepared.link = link;
  link.making = loadTransfer()
    .then(({ makeLinkAndQrCode }) => makeLinkAndQrCode(sharing, holder))
    .then(
      (text) => Object.assign(link, { text }),
      () => {
        holder.querySelector("p").textContent = "No link could be made. Export a backup instead.";
      },
    );
}

/**
 * Make the backup that a reply asks for. Return the arguments for the action that tells Python how
 * it went.
 */
export async function prepareBackup(wanted) {
  const { outcome, text, leftOut } = await (await loadTransfer()).makeBackup(wanted, database);
  prepared.backup = { text, name: wanted.name };
  if (text && wanted.download) download({ name: wanted.name, type: "application/json", text });
  return [outcome, String(leftOut)];
}

/**
 * Give the reader the prepared link or backup. `how` is "share", "copy" or "download", and `what`
 * is "link" or "backup". Only a link can be downloaded here, as a file of its JSON.
 */
export async function shareOrCopy(how, what) {
  const item = prepared[what];
  if (how === "download") {
    const name = `jteam-${item.title.replace(/[^\p{L}\p{N}]+/gu, "-")}.json`;
    download({ name, type: "application/json", text: item.whole });
    return showAndSpeak(`The browser was asked to download ${name}. Import it on Campaigns.`);
  }
  if (!item?.text) await item?.making;
  if (!item?.text) return;
  if (how === "share") {
    // Chrome will share a plain text file, but not a JSON file.
    const file = () => new File([item.text], `${item.name}.txt`, { type: "text/plain" });
    const data = item.name ? { files: [file()] } : { title: item.title, url: item.text };
    const error = await navigator.share(data).catch((refusal) => refusal);
    if (!error || ["AbortError", "InvalidStateError"].includes(error.name)) return;
  }
  if (await copy(item.text))
    showAndSpeak(what === "link" ? "Link copied." : "The backup is copied.");
}
