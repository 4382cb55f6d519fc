// What the game asks of its page, and what the page tells it. The other side is src/app/platform/browser.rs.

import { holdOpenedFiles, onStorageFailure } from "./storage.js";
import { say } from "./words.js";

/** @typedef {"file" | "link" | "copied" | "warning"} MessageKind */

/** Keys that would scroll the page, move the focus or open a search box. */
const GAME_KEYS = ["Tab", "Space", "Backspace", "Slash", "Quote", "Home", "End", "PageUp", "PageDown", "F3"];
/** Pictures and tilesets are picked along with a level, and are not opened themselves. */
const COMPANION_FILE = /\.(png|tsx|tsj|tx|tj)$/i;
const MAX_FILE_MEGABYTES = 512;

/** @type {[MessageKind, string][]} */
const waiting = [];
/** @type {(kind: MessageKind, text: string) => void} */
let tellGame = (kind, text) => void waiting.push([kind, text]);
let gameTakesF5 = false;
let currentMagnification = 1;

/**
 * @template {HTMLElement} T
 * @param {string} id
 * @param {new () => T} kind
 * @returns {T}
 */
export function element(id, kind) {
  const found = document.getElementById(id);
  if (!(found instanceof kind)) {
    throw new Error(`the page has no #${id}`);
  }
  return found;
}

/** @param {(kind: MessageKind, text: string) => void} listener */
export function listen(listener) {
  tellGame = listener;
  for (const [kind, text] of waiting.splice(0)) {
    listener(kind, text);
  }
}

/** @returns {void} */
export function preparePage() {
  // Under device emulation this size ignores the pixel ratio, and taps miss. Without it winit works the size out.
  Reflect.deleteProperty(ResizeObserverEntry.prototype, "devicePixelContentBoxSize");

  const canvas = element("game", HTMLCanvasElement);
  canvas.addEventListener("keydown", holdBackGameKey);
  canvas.addEventListener("contextmenu", (event) => event.preventDefault());
  canvas.addEventListener("wheel", (event) => event.preventDefault(), { passive: false });
  canvas.addEventListener("webglcontextlost", () => showFailure("", say("graphicsLost")));
  addEventListener("error", (event) => {
    if (event.error instanceof WebAssembly.RuntimeError) {
      showFailure(String(event.error));
    }
  });

  addEventListener("hashchange", openLink);
  openLink();
  onStorageFailure((why) => tellGame("warning", say("cannotSave", { why })));

  const picker = element("picker", HTMLInputElement);
  picker.addEventListener("change", () => {
    openFiles([...(picker.files ?? [])]);
    picker.value = "";
  });
  addEventListener("dragover", (event) => event.preventDefault());
  addEventListener("drop", (event) => {
    event.preventDefault();
    openFiles([...(event.dataTransfer?.files ?? [])]);
  });

  element("copy", HTMLButtonElement).addEventListener("click", () => {
    // This older way also works over plain HTTP and inside another site's frame.
    element("link", HTMLInputElement).select();
    document.execCommand("copy");
  });
  element("share", HTMLDialogElement).addEventListener("close", () => canvas.focus());
}

/** @param {KeyboardEvent} event */
function holdBackGameKey(event) {
  const isChord = event.ctrlKey || event.metaKey;
  const isGameKey = GAME_KEYS.includes(event.code) || event.code.startsWith("Arrow") || (event.code === "F5" && gameTakesF5);
  // On a keyboard with no Latin letters, a shortcut goes by its key's place.
  const letter = /^[ -~]+$/.test(event.key) ? event.key : event.code.replace("Key", "");
  if (isChord ? ["s", "y", "z"].includes(letter.toLowerCase()) : isGameKey && !event.altKey) {
    event.preventDefault();
  }
}

/** @returns {void} */
function openLink() {
  if (location.hash.length > 1) {
    tellGame("link", location.hash);
  }
}

/**
 * @param {File[]} files
 * @returns {Promise<void>}
 */
async function openFiles(files) {
  const huge = files.find((file) => file.size > MAX_FILE_MEGABYTES * 2 ** 20);
  if (huge) {
    tellGame("warning", say("fileTooLarge", { name: huge.name, megabytes: MAX_FILE_MEGABYTES }));
    return;
  }
  try {
    const paths = await holdOpenedFiles(files);
    const levels = paths.filter((path) => !COMPANION_FILE.test(path));
    for (const path of levels.length > 0 ? levels : paths) {
      tellGame("file", path);
    }
  } catch {
    tellGame("warning", say("notAFile"));
  }
}

/**
 * A canvas with more pixels than the GPU allows is drawn smaller, and magnified.
 * @param {number} largestTexture
 */
export function fitCanvas(largestTexture) {
  const pixels = Math.max(innerWidth, innerHeight) * devicePixelRatio;
  currentMagnification = pixels > largestTexture ? (pixels + 8) / largestTexture : 1;
  element("stage", HTMLElement).style.setProperty("--magnification", String(currentMagnification));
}

/** @returns {number} */
export function magnification() {
  return currentMagnification;
}

/** @returns {number} */
export function secondsAheadOfUtc() {
  return -60 * new Date().getTimezoneOffset();
}

/** @returns {string[]} */
export function browserLanguages() {
  return [...navigator.languages];
}

/** @returns {boolean} */
export function hasTouchScreen() {
  return matchMedia("(pointer: coarse)").matches;
}

/** @returns {void} */
export function showReady() {
  if (document.body.dataset.state === "loading") {
    document.body.dataset.state = "ready";
    element("game", HTMLCanvasElement).focus();
  }
}

/**
 * Only the first failure is shown, since later ones follow from it.
 * @param {string} details
 * @param {string} reason
 */
export function showFailure(details, reason = say("stopped")) {
  if (document.body.dataset.state !== "failed") {
    document.body.dataset.state = "failed";
    element("reason", HTMLElement).textContent = reason;
    element("details", HTMLElement).textContent = details;
  }
}

/**
 * @param {string} name
 * @param {boolean} takesF5 Whether F5 starts and ends a test play, in place of reloading.
 */
export function showScreen(name, takesF5) {
  document.title = name ? `${name} · Starhoard` : "Starhoard";
  gameTakesF5 = takesF5;
}

/**
 * @param {string} fragment
 * @param {string} words What comes before the address.
 * @returns {Promise<void>}
 */
export async function copyLink(fragment, words) {
  const address = `${words}${location.origin}${location.pathname}#${fragment}`;
  try {
    await navigator.clipboard.writeText(address);
    tellGame("copied", address);
  } catch {
    // Some browsers let a page copy only from inside a click's own handler.
    element("link", HTMLInputElement).value = address;
    element("share", HTMLDialogElement).showModal();
    element("link", HTMLInputElement).select();
  }
}

/** @returns {void} */
export function pickFiles() {
  element("picker", HTMLInputElement).click();
}

/**
 * @param {string} name
 * @param {Uint8Array<ArrayBuffer>} bytes
 */
export function download(name, bytes) {
  const link = document.createElement("a");
  link.download = name;
  link.href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/**
 * A browser refuses this with no gesture, and an iPhone always. The game then stays as it is.
 * @param {boolean} isOn
 */
export function setFullScreen(isOn) {
  if (isOn && document.fullscreenEnabled && navigator.userActivation?.isActive !== false) {
    document.documentElement.requestFullscreen().catch(() => {});
  } else if (!isOn && document.fullscreenElement) {
    document.exitFullscreen();
  }
}

/** @returns {boolean} */
export function isStateLogged() {
  return new URLSearchParams(location.search).has("debug");
}

/** @param {string} line */
export function logState(line) {
  document.body.dataset.debug = line;
}
