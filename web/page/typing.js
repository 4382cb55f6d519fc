// Input methods and phones' keyboards type only into an HTML field, so an unseen one has the focus while one of the
// game's does. Each change to it goes to the canvas as keys: composing 하 into 한 is Backspace, then 한. That keeps
// text in order with real keys, and suits keyboards that compose without saying so, as an iPhone's Korean one does.
// The other side is src/app/ui/page_typing.rs.

import { element } from "./page.js";

/** The code of a key that an input method has taken. */
const TAKEN_KEY = 229;
/** Keys that leave the cursor where it is, and so may come in the middle of a syllable. */
const QUIET_KEYS = ["Shift", "Control", "Alt", "AltGraph", "Meta", "CapsLock", "Dead", "Process", "Unidentified"];

const canvas = element("game", HTMLCanvasElement);
/** @type {HTMLInputElement | null} */
let field = null;
/** What the game has been sent of the field's text. It stands just before the game's cursor. */
let sent = "";

/**
 * @param {number} across From 0 at the window's left to 1 at its right.
 * @param {number} down
 */
export function typeAt(across, down) {
  const isStarting = field === null;
  field ??= addField();
  // An input method opens its list of choices at the field.
  field.style.left = `clamp(0%, ${100 * across}%, 100% - 1px)`;
  field.style.top = `clamp(0%, ${100 * down}%, 100% - 1em)`;
  if (isStarting) {
    takeFocus();
  }
}

/** @returns {void} */
export function stopTyping() {
  if (document.activeElement === field) {
    canvas.focus();
  }
  field?.remove();
  field = null;
  canvas.removeEventListener("click", takeFocus);
}

/** @returns {void} */
function takeFocus() {
  field?.focus({ preventScroll: true });
}

/** @returns {HTMLInputElement} */
function addField() {
  const input = document.createElement("input");
  Object.assign(input, { id: "typing", autocomplete: "off", autocapitalize: "off", spellcheck: false });
  input.setAttribute("autocorrect", "off");
  // An iPhone zooms in on a field with letters smaller than 16px.
  input.style.cssText = "position: absolute; width: 1px; height: 1em; padding: 0; border: 0; font-size: 16px;";
  Object.assign(input.style, { opacity: "0", pointerEvents: "none" });

  const startAfresh = () => (input.value = sent = "");
  input.addEventListener("input", () => sendChange(input.value));
  input.addEventListener("keyup", passOn);
  input.addEventListener("keydown", (event) => {
    if (!isForField(event)) {
      passOn(event);
      if (!QUIET_KEYS.includes(event.key)) {
        startAfresh();
      }
    }
  });
  // The game hears of a paste from the document.
  input.addEventListener("paste", (event) => {
    event.preventDefault();
    startAfresh();
  });

  // The game draws its cursor only while it believes that the canvas has the focus.
  input.addEventListener("focus", () => {
    startAfresh();
    canvas.dispatchEvent(new FocusEvent("focus"));
  });
  input.addEventListener("blur", (event) => {
    if (event.relatedTarget !== canvas) {
      canvas.dispatchEvent(new FocusEvent("blur"));
    }
  });
  // A press gives the canvas the focus, which ends a syllable. An iPhone raises its keyboard only from such a handler.
  canvas.addEventListener("click", takeFocus);

  canvas.after(input);
  return input;
}

/**
 * Whether a key will show as a change to the field's text.
 * @param {KeyboardEvent} event
 * @returns {boolean}
 */
function isForField(event) {
  if (event.isComposing || event.keyCode === TAKEN_KEY) {
    return true;
  }
  if (event.key === "Backspace") {
    return sent !== "" && !event.ctrlKey && !event.metaKey && !event.altKey;
  }
  // Windows reports AltGr as Ctrl and Alt.
  const isChord = event.metaKey || (event.ctrlKey && !event.altKey);
  return [...event.key].length === 1 && !isChord;
}

/** @param {KeyboardEvent} event */
function passOn(event) {
  const { key, code, location, repeat, ctrlKey, shiftKey, altKey, metaKey } = event;
  const copy = { key, code, location, repeat, ctrlKey, shiftKey, altKey, metaKey, cancelable: true };
  if (!canvas.dispatchEvent(new KeyboardEvent(event.type, copy))) {
    event.preventDefault();
  }
}

/** @param {string} text */
function sendChange(text) {
  const [before, after] = [[...sent], [...text]];
  let kept = 0;
  while (kept < before.length && before[kept] === after[kept]) {
    kept += 1;
  }
  sent = text;
  for (const key of [...before.slice(kept).fill("Backspace"), ...after.slice(kept)]) {
    canvas.dispatchEvent(new KeyboardEvent("keydown", { key }));
    canvas.dispatchEvent(new KeyboardEvent("keyup", { key }));
  }
}
