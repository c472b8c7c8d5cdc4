// Packs files into an image of ROMFS, MicroPython's read-only file system.
// An image is a tree of records. A record holds its kind, its contents' size, and its contents.

const IMAGE = 0x14a6b1;
const DATA = 2;
const FOLDER = 4;
const FILE = 5;

const sizeOf = (pieces) => pieces.reduce((size, piece) => size + piece.length, 0);

function join(pieces) {
  const bytes = new Uint8Array(sizeOf(pieces));
  let position = 0;
  for (const piece of pieces) {
    bytes.set(piece, position);
    position += piece.length;
  }
  return bytes;
}

/** A number is written seven bits to a byte. The top bit is set in every byte but the last. */
function encodeNumber(number) {
  const bytes = [number & 0x7f];
  for (let rest = number >> 7; rest > 0; rest >>= 7) bytes.unshift((rest & 0x7f) | 0x80);
  return bytes;
}

/** Return a record as a list of pieces, given its contents as a list of pieces. */
function record(kind, contents) {
  return [encodeNumber(kind), encodeNumber(sizeOf(contents)), ...contents];
}

const encoder = new TextEncoder();

function namedRecord(kind, name, contents) {
  const nameBytes = encoder.encode(name);
  return record(kind, [encodeNumber(nameBytes.length), nameBytes, ...contents]);
}

/** Return the records for what a folder holds. A folder is a Map of names to bytes or folders. */
function recordsIn(folder) {
  return [...folder].flatMap(([name, entry]) =>
    entry instanceof Map
      ? namedRecord(FOLDER, name, recordsIn(entry))
      : namedRecord(FILE, name, record(DATA, [entry])),
  );
}

function sortIntoFolders(files) {
  const root = new Map();
  for (const [path, bytes] of Object.entries(files)) {
    const names = path.split("/");
    const fileName = names.pop();
    let folder = root;
    for (const name of names) {
      if (!folder.has(name)) folder.set(name, new Map());
      folder = folder.get(name);
    }
    folder.set(fileName, bytes);
  }
  return root;
}

/** Return the bytes of an image, given each file's bytes by its path. */
export function romfsImage(files) {
  return join(record(IMAGE, recordsIn(sortIntoFolders(files))));
}
