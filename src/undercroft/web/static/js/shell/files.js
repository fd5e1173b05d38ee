// Files in and out. A recording may be chosen, or dropped anywhere on the page.

import { button, el } from "../dom.js";
import { pageListener, unlessLeft } from "../page-scope.js";
import { goTo } from "../router.js";
import { ask, Rejection } from "../transport.js";
import { icon } from "./icons.js";
import { keepLastFile } from "./last-file.js";

export function fileButton() {
  return fileChooser(watchFile, icon("file"), "Watch a recording");
}

/** A button, and the hidden input that it opens. `take` is given the file. */
export function fileChooser(take, ...face) {
  const onchange = () => input.files[0] && take(input.files[0]).finally(() => (input.value = ""));
  const input = el("input", { type: "file", hidden: true, onchange });
  return [button("", () => input.click(), face), input];
}

export function downloadRecording(key) {
  return download("recordings/file", { key }, `${key}.jsonl.gz`);
}

export async function download(name, request, fileName) {
  const href = URL.createObjectURL(await ask(name, request, { slow: true, file: true }));
  el("a", { href, download: fileName }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export async function upload(name, file) {
  // A folder fails here. In the request it would pass for a server that is away.
  const firstByte = file.slice(0, 1).arrayBuffer();
  const readable = await unlessLeft(firstByte.catch(() => null));
  if (!readable || !file.size) throw new Rejection(`${file.name} is empty, or cannot be read.`);
  return ask(name, file, { slow: true });
}

export function acceptDrops() {
  const showTarget = (shown) => document.body.classList.toggle("dropping", shown);
  pageListener(window, "dragover", (event) => {
    if (!event.dataTransfer.types.includes("Files")) return;
    event.preventDefault();
    showTarget(true);
  });
  pageListener(window, "dragleave", () => showTarget(false));
  pageListener(window, "drop", (event) => {
    if (!event.dataTransfer.files.length) return;
    event.preventDefault();
    showTarget(false);
    watchFile(event.dataTransfer.files[0]);
  });
}

async function watchFile(file) {
  const { key } = await upload("recordings/upload", file);
  await unlessLeft(keepLastFile(key, file));
  goTo("watch", key);
}
