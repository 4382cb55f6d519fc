// Fetches the Hangul font, which most visits never need. The other side is src/app/ui/font_fetch.rs.

/** In milliseconds. Each wait is twice the one before. */
const FIRST_RETRY = 2000;

/**
 * Until the font comes, Hangul is drawn as empty boxes, so a failed fetch is tried again.
 * @param {(file: Uint8Array) => void} listener
 * @returns {Promise<void>}
 */
export async function fetchHangulFont(listener) {
  for (let wait = FIRST_RETRY; ; wait *= 2) {
    const response = await fetch("fonts/hangul.ttf").catch(() => null);
    const file = response?.ok ? await response.arrayBuffer().catch(() => null) : null;
    if (file) {
      listener(new Uint8Array(file));
      return;
    }
    await new Promise((resolve) => setTimeout(resolve, wait));
  }
}
