// What a reply asks of the browser besides drawing and storing.

import { database } from "../storage/database.js";
import { localStore } from "../storage/web-storage.js";
import { followLink } from "../theme/adapter.js";
import { tumble } from "./dice.js";
import { revealRefusal } from "./refusals.js";
import { hideToast, placeToast, showToast } from "./toast.js";

const status = document.querySelector("#jteam-status");

/** A new node each time, so that a screen reader speaks a repeated result too. */
export function say(text) {
  status.replaceChildren(Object.assign(document.createElement("p"), { textContent: text }));
}

export const tell = showToast;

export function report(text) {
  tell(text);
  say(text);
}

// Whatever is scrolled into view must clear the bar, and on a play screen the room that it keeps
// above itself for messages.
export const barObserver = new ResizeObserver(([{ target }]) => {
  const messageRoom = Number.parseFloat(getComputedStyle(target).marginTop) || 0;
  const height = `${target.offsetHeight + messageRoom}px`;
  for (const holder of document.querySelectorAll("html, .screen, .jteam-offline"))
    holder.style.setProperty("--bar", height);
});

export function download({ name, type, text }) {
  const href = URL.createObjectURL(new Blob([text], { type }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

async function downloadStored(prefix) {
  const texts = prefix === "aside" ? [["", localStore.text("aside")]] : await database.read(prefix);
  const text = texts.map(([, each]) => each).join("\n");
  download({ name: "jteam-stored-save.json", type: "application/json", text });
}

/** Returns whether it is on the clipboard. If not, the reader is shown it to copy. */
export async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    // There is no clipboard over plain HTTP, as when a phone visits a preview.
    hideToast();
    const dialog = document.querySelector("#jteam-copy");
    dialog.querySelector("textarea").value = text;
    dialog.showModal();
    dialog.querySelector("textarea").select();
  }
}

/** Whether what is being printed was asked for by one of our buttons, and so is drawn already. */
let asked = false;
export const isPrintDrawn = () => asked;
addEventListener("afterprint", () => {
  asked = false;
});

export function announce(reply) {
  asked = false;
  if (reply.say) say(reply.say);
  if (reply.tell) tell(reply.tell);
  else if (reply.say) hideToast();
  else placeToast();
}

export function perform(reply, root) {
  if (reply.copy) copy(reply.copy);
  if (reply.download) download(reply.download);
  if (reply.download_stored) downloadStored(reply.download_stored);
  if (reply.go) followLink(reply.go);
  if (reply.print) {
    asked = true;
    print();
  }
  if (reply.rolled) tumble(root, document.getElementById(reply.reveal));
  if (reply.focus) {
    document.getElementById(reply.focus)?.focus({ preventScroll: true });
    if (reply.select) document.activeElement.select?.();
  }
  for (const id of [reply.focus, reply.reveal]) {
    if (id) document.getElementById(id)?.scrollIntoView({ block: "nearest" });
  }
  // A refusal that also comes as a passing message belongs to a long field. The reader is still
  // typing there, so the page must not scroll to it.
  if (root && !reply.tell) revealRefusal(root, reply.reveal);
  if (reply.unstage) {
    if (location.hash) history.replaceState(history.state, "", location.pathname + location.search);
    for (const field of root.querySelectorAll("[data-import]")) field.value = "";
  }
}
