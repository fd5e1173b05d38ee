// Handing a text to a friend: by the phone's share sheet, or else by the clipboard.

import { touchScreen } from "../catalogue.js";

/** Gives "shared", "cancelled", "copied" or "refused". */
export async function send(text) {
  if (navigator.share && touchScreen.matches) {
    try {
      await navigator.share({ text });
      return "shared";
    } catch (error) {
      // The second is for a sheet that is still open.
      if (["AbortError", "InvalidStateError"].includes(error.name)) return "cancelled";
    }
  }
  try {
    await navigator.clipboard.writeText(text);
    return "copied";
  } catch {
    return "refused";
  }
}
