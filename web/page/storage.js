// The game's files, kept in IndexedDB. The game cannot wait for an answer, so they are also held in memory.

import { say } from "./words.js";

const STORE = "files";

/** @type {Map<string, Uint8Array>} */
const files = new Map();
/** The locks that a tab holds. This tab's have a way to let go. @type {Map<string, (() => void) | null>} */
const locks = new Map();
/** Tells other tabs of each change, so that one does not save over another's progress. */
const otherTabs = new BroadcastChannel("starhoard");

/** @type {IDBDatabase | null} */
let database = null;
/** @type {(why: string) => void} */
let reportFailure = () => {};
let openedCount = 0;

otherTabs.onmessage = (/** @type {MessageEvent} */ event) => {
  const { name, bytes, isLocked } = event.data;
  if (isLocked !== undefined) {
    void (isLocked ? locks.set(name, null) : locks.delete(name));
  } else {
    void (bytes ? files.set(name, bytes) : files.delete(name));
  }
};

/** @param {(why: string) => void} listener */
export function onStorageFailure(listener) {
  reportFailure = listener;
}

/**
 * @param {unknown} error
 * @returns {string}
 */
function describe(error) {
  const isFull = error instanceof DOMException && error.name === "QuotaExceededError";
  return say(isFull ? "storageFull" : "storageForbidden");
}

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function answerTo(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/** @returns {Promise<void>} */
export async function openStorage() {
  try {
    const opening = indexedDB.open("starhoard", 1);
    opening.onupgradeneeded = () => opening.result.createObjectStore(STORE);
    const opened = await answerTo(opening);
    const store = opened.transaction(STORE).objectStore(STORE);
    const [names, contents] = await Promise.all([answerTo(store.getAllKeys()), answerTo(store.getAll())]);
    names.forEach((name, index) => files.set(String(name), contents[index]));
    // Nothing is written to a store that could not be read.
    database = opened;
    for (const { name } of (await navigator.locks?.query())?.held ?? []) {
      locks.set(name ?? "", null);
    }
  } catch (error) {
    reportFailure(describe(error));
  }
}

/**
 * A write can also fail after this has returned, and is then reported.
 * @param {(store: IDBObjectStore) => void} change
 * @returns {string | undefined} Why it failed at once.
 */
function persist(change) {
  if (!database) {
    return describe(null);
  }
  try {
    const transaction = database.transaction(STORE, "readwrite");
    transaction.onabort = () => reportFailure(describe(transaction.error));
    change(transaction.objectStore(STORE));
    transaction.commit();
    return undefined;
  } catch (error) {
    return describe(error);
  }
}

/** @returns {string[]} */
export function fileNames() {
  return [...files.keys()];
}

/**
 * @param {string} name
 * @returns {number | undefined}
 */
export function fileSize(name) {
  return files.get(name)?.length;
}

/**
 * @param {string} name
 * @returns {Uint8Array}
 */
export function readFile(name) {
  return files.get(name) ?? new Uint8Array();
}

/**
 * @param {string} name
 * @param {Uint8Array} view A part of the game's memory, which is about to be used again.
 * @returns {string | undefined} Why the file will not outlast the page.
 */
export function writeFile(name, view) {
  const bytes = view.slice();
  files.set(name, bytes);
  otherTabs.postMessage({ name, bytes });
  return persist((store) => store.put(bytes, name));
}

/** @param {string} name */
export function removeFile(name) {
  files.delete(name);
  otherTabs.postMessage({ name });
  persist((store) => store.delete(name));
}

/**
 * The browser lets go of a lock when its tab closes, which is how a draft is known to be abandoned.
 * @param {string} name
 * @returns {boolean}
 */
export function tryLock(name) {
  if (locks.has(name)) {
    return false;
  }
  const released = new Promise((release) => locks.set(name, () => release(null)));
  navigator.locks?.request(name, () => released).catch(() => {});
  otherTabs.postMessage({ name, isLocked: true });
  return true;
}

/** @param {string} name */
export function unlock(name) {
  locks.get(name)?.();
  locks.delete(name);
  otherTabs.postMessage({ name, isLocked: false });
}

/**
 * Holds files in one folder until the page closes, so that a map finds its tileset beside it.
 * @param {File[]} opened
 * @returns {Promise<string[]>} Their paths.
 */
export function holdOpenedFiles(opened) {
  const folder = `opened/${++openedCount}`;
  const hold = async (/** @type {File} */ file) => {
    const path = `${folder}/${file.name}`;
    files.set(path, new Uint8Array(await file.arrayBuffer()));
    return path;
  };
  return Promise.all(opened.map(hold));
}
