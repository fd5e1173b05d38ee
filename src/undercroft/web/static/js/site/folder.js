// The data folder in Python's memory, and what has been changed in it.
// A file travels in pieces, so that adding a line to a long one stores only its end.

export const ROOT = "/browser-storage";
const PIECE = 32 * 1024;

export class Folder {
  /** For each changed file, the first byte that may differ. */
  changed = new Map();
  #files;

  /** `files` is Emscripten's file system, through which all of Python's writing goes. */
  constructor(files) {
    this.#files = files;
    files.mkdirTree(ROOT);
    const before = (name, note) => {
      const plain = files[name];
      files[name] = (...all) => (note(...all), plain(...all));
    };
    before("write", ({ node, position: end }, bytes, start, length, position = end) => {
      this.#note(files.getPath(node), Math.min(position, node.usedBytes));
    });
    before("doTruncate", (stream, node, size) => {
      this.#note(files.getPath(node), Math.min(size, node.usedBytes));
    });
    before("unlink", (path) => this.#note(path, 0));
    before("rename", (from, to) => {
      for (const path of this.paths(from)) {
        this.#note(path, 0);
        this.#note(to + path.slice(from.length), 0);
      }
    });
  }

  paths(under = ROOT) {
    const { object } = this.#files.analyzePath(under);
    if (!object) return [];
    if (!this.#files.isDir(object.mode)) return [under];
    const names = this.#files.readdir(under).filter((name) => name !== "." && name !== "..");
    return names.flatMap((name) => this.paths(`${under}/${name}`));
  }

  /** A file's pieces, from the one with byte `from` to its last. A missing file has no `bytes`. */
  pieces(path, from = 0) {
    if (!this.paths(path).includes(path)) return [{ path, offset: 0, bytes: null }];
    const [{ size }, file] = [this.#files.stat(path), this.#files.open(path, "r")];
    const pieces = [];
    for (let offset = from - (from % PIECE); offset <= size; offset += PIECE) {
      const bytes = new Uint8Array(Math.min(PIECE, size - offset));
      this.#files.read(file, bytes, 0, bytes.length, offset);
      pieces.push({ path, offset, bytes });
    }
    this.#files.close(file);
    return pieces;
  }

  /** Each piece ends its file, until a later one goes on. Those files then count as unchanged. */
  put(pieces) {
    for (const { path, offset, bytes } of pieces.toSorted((a, b) => a.offset - b.offset)) {
      if (bytes) this.#write(path, offset, bytes);
      else if (this.paths(path).includes(path)) this.#files.unlink(path);
      this.changed.delete(path);
    }
  }

  #write(path, offset, bytes) {
    this.#files.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    const file = this.#files.open(path, "a");
    this.#files.ftruncate(file.fd, offset);
    this.#files.write(file, bytes, 0, bytes.length);
    this.#files.close(file);
  }

  #note(path, from) {
    if (!path.startsWith(`${ROOT}/`)) return;
    this.changed.set(path, Math.min(from, this.changed.get(path) ?? from));
  }
}
