// @ts-check
// The static site's one request to another host: a call to the league that the player has joined.

/**
 * @param {Required<import("#api").Call>} call
 * @returns {Promise<import("#api").Heard>}
 */
export async function carry({ method, url, headers, body, seconds, limit }) {
  const signal = AbortSignal.timeout(1000 * seconds);
  try {
    const response = await fetch(url, {
      ...{ method, headers, body, signal },
      ...{ redirect: "manual", credentials: "omit", referrerPolicy: "no-referrer" },
      cache: "no-store",
    });
    if (response.type === "opaqueredirect") return { status: 302 };
    const retry_after = response.headers.get("retry-after");
    return { status: response.status, body: await textOf(response, limit), retry_after };
  } catch {
    const offline = navigator.onLine ? "" : "you are offline";
    return { status: 0, body: signal.aborted ? `no answer in ${seconds} seconds` : offline };
  }
}

/**
 * Empty, if it passes the `limit`.
 * @param {Response} response
 * @param {number} limit
 */
async function textOf({ body }, limit) {
  const [reader, decoder] = [body?.getReader(), new TextDecoder()];
  let text = "";
  while (reader && text.length <= limit) {
    const { value } = await reader.read();
    if (!value) return text;
    text += decoder.decode(value, { stream: true });
  }
  await reader?.cancel();
  return "";
}
