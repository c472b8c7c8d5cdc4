// Writes and reads shared links. A link holds compressed JSON, as base64url with a "z" at each end.
// The first "z" marks it as compressed, which format 1's links are not. The last "z" is there
// because chat apps drop a dash or an underscore from the end of a link.
import { encode } from "uqr";
import { build } from "../start/site-url-and-build-info.js";

/** A longer link makes a QR code that is too dense to scan easily from a phone's screen. */
const MAX_QR_LINK_LENGTH = 1_200;
/** This many lines of one word each may follow a link, as they do in an email's signature. */
const LINES_AFTER_A_LINK = 10;
const LINK_START = /(?:#|%23)share(?:=|%3D)/i;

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

export const holdsLink = (text) => LINK_START.test(text);

/**
 * Return each way to rejoin a link that an email has broken into lines. Nothing marks the line on
 * which the link ends, so there are several.
 */
function possibleCodes(text) {
  const unbroken = text.replace(/\s*\n[>\s]*/g, "\n");
  const lines = unbroken.match(/^[\w\n-]*/)[0].split("\n");
  const counts = Array.from({ length: LINES_AFTER_A_LINK + 1 }, (_, extra) => lines.length - extra);
  return [1, ...counts.filter((count) => count > 1)].map((n) => lines.slice(0, n).join(""));
}

/** Return {value} or {problem} for the link in a text, ignoring line breaks and what follows it. */
export async function linkIn(text) {
  for (const code of possibleCodes(text.slice(text.search(LINK_START)).replace(LINK_START, ""))) {
    try {
      return { value: await decoded(code) };
    } catch {
      // The link may end on another line.
    }
  }
  return { problem: "link" };
}

function drawQrCode(canvas, link) {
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
 * Return {link, count, fits} for a document. The oldest log entries are dropped until the link fits
 * in `maxLength` characters, and `count` says how many are left. If even a link with no log is too
 * long, `fits` is false and the link keeps the newest `fallbackCount` entries.
 */
async function longestLinkWithin(page, json, maxLength, fallbackCount = 0) {
  const { log = [], ...parts } = JSON.parse(json);
  const withNewest = async (count) => {
    const text = count
      ? JSON.stringify({ ...parts, log: log.slice(-count) })
      : JSON.stringify(parts);
    const fits = new Blob([text]).size <= build.limits.linkBytes;
    const link = fits ? await linkTo(page, text) : undefined;
    return { link, count, fits: link?.length <= maxLength };
  };
  let best = await withNewest(0);
  if (!best.fits) return withNewest(fallbackCount);
  for (let tooMany = log.length + 1; best.count + 1 < tooMany; ) {
    const tried = await withNewest(Math.ceil((best.count + tooMany) / 2));
    if (tried.fits) best = tried;
    else tooMany = tried.count;
  }
  return best;
}

/**
 * Return the link for a reply's `sharing`, which `Sharing` describes in Python. Draw its QR code in
 * the element `holder`, and say there if anything does not fit in the link or the code.
 */
export async function makeLinkAndQrCode({ page, whole, brief, needed, remarks }, holder) {
  const link = await longestLinkWithin(page, whole, build.limits.chatLetters, needed);
  const wholeQr = await longestLinkWithin(page, whole, MAX_QR_LINK_LENGTH);
  const qr = wholeQr.fits ? wholeQr : await longestLinkWithin(page, brief, MAX_QR_LINK_LENGTH);
  const canvas = holder.querySelector("canvas");
  canvas.hidden = !qr.fits;
  if (qr.fits) drawQrCode(canvas, qr.link);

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
