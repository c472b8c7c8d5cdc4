// Does what a reply asks of the browser besides drawing and storing: speaking, copying, scrolling.

import { database } from "../storage/database.js";
import { localStore } from "../storage/web-storage.js";
import { followLink } from "../theme/material-theme-adapter.js";
import { tumble } from "./dice-mode-and-animation.js";
import { forgetDrawnPrint, printWhatIsDrawn } from "./printing.js";
import { revealError } from "./scroll-to-error.js";
import { hideToast, placeToast, showToast } from "./toast.js";

const status = document.querySelector("#jteam-status");

/** Have a screen reader speak this. It is a new node, so that a repeated result is spoken too. */
export function speak(text) {
  status.replaceChildren(Object.assign(document.createElement("p"), { textContent: text }));
}

/** Show a passing message, and have a screen reader speak it. */
export function showAndSpeak(text) {
  showToast(text);
  speak(text);
}

// Keeps the bottom bar's height in `--bar`, so that whatever is scrolled into view can clear it. On
// a play screen, the height includes the room above the bar that is kept for messages.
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

/**
 * Download a save that cannot be read, exactly as it is stored. `prefix` is the start of its keys
 * in the database, or "aside" for a save in format 1 that was set aside in local storage.
 */
async function downloadStored(prefix) {
  const texts = prefix === "aside" ? [["", localStore.text("aside")]] : await database.read(prefix);
  const text = texts.map(([, each]) => each).join("\n");
  download({ name: "jteam-stored-save.json", type: "application/json", text });
}

/** Copy text, and return whether that worked. If not, the reader is shown the text to copy. */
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
    return false;
  }
}

/** Speak and show a reply's message. */
export function announceReply(reply) {
  forgetDrawnPrint();
  if (reply.say) speak(reply.say);
  if (reply.toast) showToast(reply.toast);
  else if (reply.say) hideToast();
  else placeToast();
}

/** Move the focus, and scroll to whatever the reply points at. */
function directAttention(reply, widget) {
  if (reply.focus) {
    document.getElementById(reply.focus)?.focus({ preventScroll: true });
    if (reply.select) document.activeElement.select?.();
  }
  for (const id of [reply.focus, reply.reveal]) {
    if (id) document.getElementById(id)?.scrollIntoView({ block: "nearest" });
  }
  // An error that is also shown as a toast belongs to a long field. The reader is still typing
  // there, so the page must not scroll to the error.
  if (widget && !reply.toast) revealError(widget, reply.reveal);
}

/** Take a finished import out of the address and out of the fields that it came through. */
function clearImport(widget) {
  if (location.hash) history.replaceState(history.state, "", location.pathname + location.search);
  for (const field of widget.querySelectorAll("[data-import]")) field.value = "";
}

/** Do the rest of what a reply asks. `widget` is the element of the widget that acted, if any. */
export function performRequests(reply, widget) {
  if (reply.copy) copy(reply.copy);
  if (reply.download) download(reply.download);
  if (reply.download_stored) downloadStored(reply.download_stored);
  if (reply.go_to_page) followLink(reply.go_to_page);
  if (reply.print) printWhatIsDrawn();
  if (reply.rolled) tumble(widget, document.getElementById(reply.reveal));
  directAttention(reply, widget);
  if (reply.import_is_over) clearImport(widget);
}
