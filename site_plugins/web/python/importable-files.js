// Lets MicroPython import the compiled modules that have been downloaded.
// They are mounted as a read-only image, which it searches and runs without calling JavaScript.

import { romfsImage } from "./romfs-image.js";

/** This folder is on MicroPython's import path. */
const MOUNT_POINT = "/lib";
const TEMPORARY_FILE = "/image.romfs";
const PIECE_BYTES = 100_000;

/** A module runs from inside its image, so an image that has been mounted must never be freed. */
const imagesInUse = [];

/**
 * Return a Python `bytes` object that holds these bytes. MicroPython cannot make an object that is
 * larger than its heap. Reading in pieces grows the heap, until the joined pieces fit as well.
 */
function copyIntoPython({ FS, pyimport }, bytes) {
  FS.writeFile(TEMPORARY_FILE, bytes);
  const file = pyimport("io").open(TEMPORARY_FILE, "rb");
  const count = Math.ceil(bytes.length / PIECE_BYTES);
  const pieces = Array.from({ length: count }, () => file.read(PIECE_BYTES));
  file.close();
  FS.unlink(TEMPORARY_FILE);
  return pyimport("builtins").bytes().join(pieces);
}

export class ImportableFiles {
  #files = {};
  #hasNewFiles = false;

  /** Add files, given as {path: bytes}. They can be imported once they are mounted. */
  add(files) {
    Object.assign(this.#files, files);
    this.#hasNewFiles = true;
  }

  /** Mount all the files as one image, because a Python package cannot be spread over several. */
  mountIn(interpreter) {
    if (!this.#hasNewFiles) return;
    const vfs = interpreter.pyimport("vfs");
    const image = vfs.VfsRom(copyIntoPython(interpreter, romfsImage(this.#files)));
    if (imagesInUse.length) vfs.umount(MOUNT_POINT);
    vfs.mount(image, MOUNT_POINT);
    imagesInUse.push(image);
    this.#hasNewFiles = false;
  }
}
