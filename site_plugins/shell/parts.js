// A part of the package: a line of JSON with each file's size, and then the files.

/** Each file's bytes, by its path. */
export function unpacked(bytes) {
  let end = bytes.indexOf("\n".charCodeAt(0)) + 1;
  const sizes = JSON.parse(new TextDecoder().decode(bytes.subarray(0, end)));
  const files = {};
  for (const [path, size] of Object.entries(sizes)) {
    files[path] = bytes.subarray(end, end + size);
    end += size;
  }
  return files;
}
