// Tells the game what is printed on the keys. The other side is src/app/ui/keyboard_layout/page.rs.

/** @typedef {{ getLayoutMap?: () => Promise<Iterable<[string, string]>> }} KeyboardApi */

/** The keys that save, redo and undo with Ctrl where the layout has no Latin letters. */
const CHORD_KEYS = ["KeyS", "KeyY", "KeyZ"];

/** @type {string | undefined} */
let newLayout;
let lastLayout = "{}";

/** @returns {void} */
export function watchKeyboard() {
  readLayout();
  addEventListener("focus", readLayout);
  addEventListener("keydown", holdBackChord, { capture: true });
}

/**
 * A JSON object from each key's code to its character. Each layout is given once.
 * @returns {string | undefined}
 */
export function takeLayout() {
  const layout = newLayout;
  newLayout = undefined;
  return layout;
}

/** @returns {Promise<void>} */
async function readLayout() {
  const { keyboard } = /** @type {Navigator & { keyboard?: KeyboardApi }} */ (navigator);
  try {
    const layout = JSON.stringify(Object.fromEntries((await keyboard?.getLayoutMap?.()) ?? []));
    // The same answer again must not undo what the game has learnt from key presses since.
    if (layout !== lastLayout && layout !== "{}") {
      newLayout = lastLayout = layout;
    }
  } catch {
    // A page inside another site's frame may not ask. Key presses show the layout all the same.
  }
}

/** @param {KeyboardEvent} event */
function holdBackChord(event) {
  const isChord = (event.ctrlKey || event.metaKey) && !event.altKey;
  const isLatin = event.key.charCodeAt(0) < 128;
  if (event.target instanceof HTMLCanvasElement && isChord && !isLatin && CHORD_KEYS.includes(event.code)) {
    event.preventDefault();
  }
}
