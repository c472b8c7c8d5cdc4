// Unpacks a bundle of the Python package. A bundle is a line of JSON that gives each file's size
// by its path, followed by the files themselves.

const LINE_BREAK = 10;

/** Return each file's bytes, by its path. Throws if the bundle is damaged or cut short. */
export function unpack(bytes) {
  let position = bytes.indexOf(LINE_BREAK) + 1;
  const sizes = JSON.parse(new TextDecoder().decode(bytes.subarray(0, position)));
  const files = {};
  for (const [path, size] of Object.entries(sizes)) {
    files[path] = bytes.subarray(position, position + size);
    position += size;
  }
  if (position !== bytes.length) throw new Error("A bundle is not the size that it says.");
  return files;
}
