// Tapping a heading copies its address, as a phone may have no address bar to copy it from.
import { copy, showAndSpeak } from "./announce-copy-and-scroll.js";

async function copyAddress(event) {
  const link = event.target.closest?.(".heading-link");
  if (!link || event.ctrlKey || event.metaKey || event.shiftKey) return;
  const isTitle = link.parentElement.matches("h1");
  // The query is left out, as it holds the inputs of a calculator that the reader was sent.
  const address = link.origin + link.pathname + (isTitle ? "" : link.hash);
  if (await copy(address)) showAndSpeak(`Copied a link to “${link.textContent.trim()}”.`);
}

export function offerHeadingLinks() {
  document.addEventListener("click", copyAddress, true);
}
