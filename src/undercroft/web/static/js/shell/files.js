// Opening a recording from a file that is chosen, or dropped anywhere on the page.

import { button, el } from "../dom.js";
import { pageListener, unlessLeft } from "../page-scope.js";
import { goTo } from "../router.js";
import { ask } from "../transport.js";
import { icon } from "./icons.js";
import { keepLastFile } from "./last-file.js";
import { notify } from "./notices.js";

export function fileButton() {
  const onchange = () => watchFile(input.files[0]).finally(() => (input.value = ""));
  const input = el("input", { type: "file", hidden: true, onchange });
  return [button("", () => input.click(), icon("file"), "Watch a recording"), input];
}

export async function downloadRecording(key) {
  const href = URL.createObjectURL(
    await ask("recordings/file", { key }, { slow: true, file: true }),
  );
  el("a", { href, download: `${key}.jsonl.gz` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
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
  if (!file) return;
  // A folder fails here. In the request it would pass for a server that is away.
  const firstByte = file.slice(0, 1).arrayBuffer();
  const readable = await unlessLeft(firstByte.catch(() => null));
  if (!readable || !file.size) return notify(`${file.name} is empty, or cannot be read.`);
  const { key } = await ask("recordings/upload", file, { slow: true });
  await unlessLeft(keepLastFile(key, file));
  goTo("watch", key);
}
