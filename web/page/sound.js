// Sound through Web Audio, which plays on while a frame is slow. Nothing is fetched before the first gesture.

/** A sound that arrives later than this, in seconds, no longer belongs to what caused it. */
const MAX_DELAY = 0.4;

/** @type {AudioContext | null} */
let context = null;
/** @type {Map<string, Promise<AudioBuffer | null>>} */
const clips = new Map();
/** @type {GainNode | null} */
let music = null;
let musicGain = 0;

/** @returns {void} */
export function listenForGesture() {
  for (const kind of ["keydown", "pointerup", "touchend"]) {
    addEventListener(kind, wake, { capture: true });
  }
  document.addEventListener("visibilitychange", () => void (document.hidden ? context?.suspend() : context?.resume()));
}

/** A phone suspends sound after a call or a lock, so every gesture resumes it. */
function wake() {
  if (navigator.userActivation?.isActive !== false) {
    context ??= new AudioContext();
    context.resume();
    setMusicGain(musicGain);
  }
}

/**
 * With a clip that cannot be fetched, the game plays on in silence.
 * @param {AudioContext} audio
 * @param {string} name
 * @returns {Promise<AudioBuffer | null>}
 */
function load(audio, name) {
  const decode = async () => audio.decodeAudioData(await (await fetch(`sound/${name}.mp3`)).arrayBuffer());
  const clip = clips.get(name) ?? decode().catch(() => null);
  clips.set(name, clip);
  return clip;
}

/**
 * @param {GainNode} output
 * @param {AudioBuffer} buffer
 * @param {boolean} loop
 */
function play(output, buffer, loop) {
  const source = new AudioBufferSourceNode(output.context, { buffer, loop });
  source.connect(output).connect(output.context.destination);
  source.start();
}

/**
 * @param {string} name
 * @param {number} gain
 * @returns {Promise<void>}
 */
export async function playClip(name, gain) {
  if (context && gain > 0) {
    const askedAt = context.currentTime;
    const buffer = await load(context, name);
    if (buffer && context.currentTime - askedAt < MAX_DELAY) {
      play(new GainNode(context, { gain }), buffer, false);
    }
  }
}

/** @param {number} gain */
export function setMusicGain(gain) {
  musicGain = gain;
  if (music) {
    music.gain.value = gain;
  } else if (context && gain > 0) {
    const output = new GainNode(context, { gain });
    music = output;
    load(context, "music").then((buffer) => buffer && play(output, buffer, true));
  }
}
