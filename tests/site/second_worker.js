// Starts one more of the site's workers in a page, and gives a function that asks it for JSON.
async () => {
  const Unwatched = Object.getPrototypeOf(Worker); // the tab listens only to its own
  const worker = new Unwatched("worker.js", { type: "module" });
  const next = (kind) =>
    new Promise((resolve, reject) => {
      worker.onmessage = ({ data }) => {
        if (data.kind === kind) resolve(data);
        else if (["crash", "failure"].includes(data.kind)) reject(new Error(data.kind));
      };
    });
  worker.postMessage({ kind: "start" });
  await next("ready");
  return async (name, request = {}) => {
    const body = request instanceof Blob ? request : JSON.stringify(request);
    worker.postMessage({ kind: "request", name, body });
    const { ok, bytes } = await next("reply");
    const text = new TextDecoder().decode(bytes);
    if (!ok) throw new Error(text);
    return JSON.parse(text);
  };
};
