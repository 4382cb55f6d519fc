// Checks the browser, fetches the game and starts it. Whatever goes wrong is told in words.

import { element, fitCanvas, preparePage, showFailure } from "./page.js";
import { listenForGesture } from "./sound.js";
import start from "./starhoard.js";
import { openStorage } from "./storage.js";
import { chooseLanguage, say } from "./words.js";

/**
 * The longest side of a texture, or null with no WebGL2.
 * @returns {number | null}
 */
function largestTexture() {
  const gl = document.createElement("canvas").getContext("webgl2");
  const side = gl?.getParameter(gl.MAX_TEXTURE_SIZE) ?? null;
  gl?.getExtension("WEBGL_lose_context")?.loseContext();
  return side;
}

/**
 * The build writes the game's size into the page, because a compressed answer tells only its packed length.
 * @returns {Promise<Response>}
 */
async function fetchGame() {
  const response = await fetch("starhoard_bg.wasm");
  if (!response.ok || !response.body) {
    throw new Error(`starhoard_bg.wasm: ${response.status} ${response.statusText}`);
  }
  const progress = element("progress", HTMLProgressElement);
  const counter = new TransformStream({
    transform(chunk, controller) {
      progress.value += chunk.byteLength;
      controller.enqueue(chunk);
    },
    flush() {
      const status = element("status", HTMLElement);
      status.dataset.words = "starting";
      status.textContent = say("starting");
    },
  });
  // Not every host knows this type, and a browser compiles as it fetches only if it is given.
  return new Response(response.body.pipeThrough(counter), { headers: { "Content-Type": "application/wasm" } });
}

/** @returns {Promise<void>} */
async function main() {
  chooseLanguage();
  const largest = largestTexture();
  if (largest === null || !("WebAssembly" in window)) {
    showFailure("", say("noWebGl"));
    return;
  }
  fitCanvas(largest);
  addEventListener("resize", () => fitCanvas(largest));
  preparePage();
  listenForGesture();

  const [game] = await Promise.all([fetchGame(), openStorage()]);
  await start({ module_or_path: game });
}

main().catch((error) => showFailure(String(error), say("notStarted")));
