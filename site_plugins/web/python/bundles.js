// A part of the package: a line of JSON with the sizes of each file's sections, and then every
// file's first section, every file's second, and so on.

/** Each file's bytes, by its path. */
export function unpacked(bytes) {
  let end = bytes.indexOf("\n".charCodeAt(0)) + 1;
  const sizes = Object.entries(JSON.parse(new TextDecoder().decode(bytes.subarray(0, end))));
  const sum = (numbers) => numbers.reduce((total, size) => total + size, 0);
  const files = Object.fromEntries(sizes.map(([path, own]) => [path, new Uint8Array(sum(own))]));
  for (const section of sizes[0][1].keys()) {
    for (const [path, own] of sizes) {
      files[path].set(bytes.subarray(end, end + own[section]), sum(own.slice(0, section)));
      end += own[section];
    }
  }
  return files;
}
