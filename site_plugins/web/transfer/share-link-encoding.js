// Writes and reads shared links. A link holds compressed JSON, as base64url between two z's.
// Format 1's links are not compressed.
// The last z is there because chat drops a dash or an underscore from a link's end.
import { encode } from "uqr";
import { build } from "../start/site-url-and-build-info.js";

const QR_LETTERS = 1_200; // a denser code is hard to scan from a phone's screen
const LINES_AFTER_A_LINK = 10; // of one word each, as in a signature
const START = /(?:#|%23)share(?:=|%3D)/i;

async function pipeWithLimit(bytes, stream) {
  const reader = new Blob([bytes]).stream().pipeThrough(stream).getReader();
  const chunks = [];
  for (let size = 0; size <= build.limits.linkBytes; size += chunks.at(-1).length) {
    const { done, value } = await reader.read();
    if (done) return new Uint8Array(await new Blob(chunks).arrayBuffer());
    chunks.push(value);
  }
  throw new RangeError("It is too large to be a link from this site.");
}

async function linkTo(page, json) {
  const bytes = await pipeWithLimit(json, new CompressionStream("deflate"));
  const code = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
  return `${page}#share=z${code.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "")}z`;
}

async function decoded(code) {
  const packed = code.startsWith("z");
  const base64 = (packed ? code.slice(1, -1) : code).replaceAll("-", "+").replaceAll("_", "/");
  const bytes = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
  const json = packed ? await pipeWithLimit(bytes, new DecompressionStream("deflate")) : bytes;
  return JSON.parse(new TextDecoder().decode(json));
}

export const holdsLink = (text) => START.test(text);

/** Return each way to rejoin a link that mail has broken into lines. Its end is not marked. */
function possibleCodes(text) {
  const unbroken = text.replace(/\s*\n[>\s]*/g, "\n");
  const lines = unbroken.match(/^[\w\n-]*/)[0].split("\n");
  const counts = Array.from({ length: LINES_AFTER_A_LINK + 1 }, (_, extra) => lines.length - extra);
  return [1, ...counts.filter((count) => count > 1)].map((n) => lines.slice(0, n).join(""));
}

/** Return {value} or {problem} for the link in a text, ignoring line breaks and what follows it. */
export async function linkIn(text) {
  for (const code of possibleCodes(text.slice(text.search(START)).replace(START, ""))) {
    try {
      return { value: await decoded(code) };
    } catch {
      // The link may end on another line.
    }
  }
  return { problem: "link" };
}

function drawCode(canvas, link) {
  const { size, data } = encode(link, { border: 4 });
  canvas.width = canvas.height = size;
  const context = canvas.getContext("2d");
  context.fillStyle = "#fff";
  context.fillRect(0, 0, size, size);
  context.fillStyle = "#000";
  for (const [y, row] of data.entries()) {
    for (const [x, dark] of row.entries()) if (dark) context.fillRect(x, y, 1, 1);
  }
}

/**
 * Return the link for a document, and how many of its log entries the link holds.
 * The oldest entries are dropped until the link has at most `letters`, or only `fewest` are left.
 */
async function longestLinkWithin(page, json, letters, fewest = 0) {
  const { log = [], ...parts } = JSON.parse(json);
  const withNewest = async (count) => {
    const text = count
      ? JSON.stringify({ ...parts, log: log.slice(-count) })
      : JSON.stringify(parts);
    const fits = new Blob([text]).size <= build.limits.linkBytes;
    const link = fits ? await linkTo(page, text) : undefined;
    return { link, count, fits: link?.length <= letters };
  };
  let best = await withNewest(0);
  if (!best.fits) return withNewest(fewest);
  for (let tooMany = log.length + 1; best.count + 1 < tooMany; ) {
    const tried = await withNewest(Math.ceil((best.count + tooMany) / 2));
    if (tried.fits) best = tried;
    else tooMany = tried.count;
  }
  return best;
}

/** Make the link that a reply offers. In `holder`, draw its QR code and say what does not fit. */
export async function offerLink({ page, whole, brief, needed, remarks }, holder) {
  const link = await longestLinkWithin(page, whole, build.limits.chatLetters, needed);
  const wholeQr = await longestLinkWithin(page, whole, QR_LETTERS);
  const qr = wholeQr.fits ? wholeQr : await longestLinkWithin(page, brief, QR_LETTERS);
  const canvas = holder.querySelector("canvas");
  canvas.hidden = !qr.fits;
  if (qr.fits) drawCode(canvas, qr.link);

  const aboutLink = [];
  if (!link.link) aboutLink.push("no_link");
  else if (!link.fits) aboutLink.push("long_link");
  else if (link.count < needed) aboutLink.push("link_lacks_rolls");
  const aboutQr = [];
  if (!qr.fits) aboutQr.push("no_code");
  else if (qr !== wholeQr) aboutQr.push("code_lacks_notes");
  if (qr.fits && qr.count < Math.min(needed, link.count)) aboutQr.push("code_lacks_rolls");
  const said = [...aboutLink, ...aboutQr].map((name) => remarks[name]);
  holder.querySelector("p").textContent = said.join(" ") || remarks.code;
  holder.querySelector(".row").hidden = !aboutLink.length;
  return link.link;
}
