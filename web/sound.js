// @ts-check
// Runs the game's audio context only while there is something to hear. The engine keeps that
// context to itself and starts it once, before any gesture, which browsers refuse. Once
// started, it would mix silence for ever.

import { onRequest } from "./bridge.js";

/** How long the context outlasts a sound, so that the next move's is not late. */
const LINGER_MILLISECONDS = 2000;

export function governSound() {
  if (!window.AudioContext) return;
  const start = AudioContext.prototype.resume;
  /** @type {AudioContext | undefined} */
  let context;
  let allowed = false;
  let wanted = false;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let lingering;

  function apply() {
    if (!context) return;
    const change = allowed && wanted && !document.hidden ? start.call(context) : context.suspend();
    change.catch(() => {});
  }

  /** @param {boolean} sounding */
  function want(sounding) {
    clearTimeout(lingering);
    if (sounding) {
      wanted = true;
      apply();
    } else {
      lingering = setTimeout(() => {
        wanted = false;
        apply();
      }, LINGER_MILLISECONDS);
    }
  }

  /** Safari starts a context only from inside a gesture: at first, and after a phone call. */
  function onGesture() {
    allowed = true;
    if (context?.state === "running") return;
    const wasWanted = wanted;
    want(true);
    if (!wasWanted) want(false);
  }

  window.AudioContext = class extends AudioContext {
    /** @param {AudioContextOptions} [options] */
    constructor(options) {
      super(options);
      context = this;
    }

    async resume() {
      apply();
    }
  };

  onRequest("sounding", want);
  document.addEventListener("visibilitychange", apply);
  for (const gesture of ["pointerup", "touchend", "keydown"]) {
    addEventListener(gesture, onGesture, { capture: true });
  }
}
