// @ts-check
// Exploring by touch finds only elements that take pointers, so the mirror's do. What a hand does to
// them is passed to the canvas below; what a screen reader does becomes a request to the game.

import { give } from "./bridge.js";
import { isControl, partOf } from "./mirror-parts.js";
import { isAheadOfGame } from "./mirror-scroll.js";

/** A browser follows a tap with its click within this time. */
const CLICK_MILLISECONDS = 500;

/**
 * @param {HTMLElement} mirror
 * @param {HTMLElement} canvas
 */
export function shareInput(mirror, canvas) {
  sharePointers(mirror, canvas);
  shareKeys(mirror, canvas);
  mirror.addEventListener("contextmenu", (event) => event.preventDefault());
  mirror.addEventListener(
    "wheel",
    (event) => {
      event.preventDefault();
      // Firefox chooses its unit by what is read first. This is the engine's order.
      const { deltaX, deltaY, deltaMode, ctrlKey, shiftKey, altKey, metaKey } = event;
      canvas.dispatchEvent(new WheelEvent("wheel", { deltaX, deltaY, deltaMode, ctrlKey, shiftKey, altKey, metaKey }));
    },
    { passive: false },
  );
}

/** @param {EventTarget | null} element */
function activate(element) {
  const part = partOf(element);
  if (part?.role === "move") give("action", "custom", part.id, part.value ?? 0);
  else if (part && isControl(part)) give("action", "click", part.id);
}

/**
 * @param {HTMLElement} mirror
 * @param {HTMLElement} canvas
 */
function sharePointers(mirror, canvas) {
  /** @type {Set<number>} The pointers that are down and kept from the game. They end in a click. */
  const withheld = new Set();
  let isLatestWithheld = false;
  let passedAt = -Infinity;
  let mouse = { clientX: NaN, clientY: NaN };

  /** Readers make up a pointer to go with their click, which no mouse led up to and no finger is as fine as. */
  const isMadeUp = (/** @type {PointerEvent} */ { pointerType, pressure, width, height, clientX, clientY }) =>
    pointerType === "mouse"
      ? pressure === 0 && (clientX !== mouse.clientX || clientY !== mouse.clientY)
      : pointerType === "" || (width < 1 && height < 1);

  /** Whether the game would not take this press for a tap on its element. @param {PointerEvent} event */
  function isForElement(event) {
    const [element, part] = [/** @type {HTMLElement} */ (event.target), partOf(event.target)];
    if (!part || !isControl(part)) return false;
    if (isMadeUp(event) || isAheadOfGame(element)) return true;
    // Browsers hand a finger to any button that is near it.
    return part.role === "move" && document.elementFromPoint(event.clientX, event.clientY) === element;
  }

  /** @param {PointerEvent} event */
  function pass(event) {
    if (withheld.has(event.pointerId)) return;
    if (event.type !== "pointermove") passedAt = event.timeStamp;
    const copy = new PointerEvent(event.type, fieldsOf(event));
    // The engine reads these, and not every browser fills them in for an event that a script made.
    Object.defineProperties(copy, {
      offsetX: { value: event.pageX },
      offsetY: { value: event.pageY },
      getCoalescedEvents: { value: () => [copy] },
    });
    // The engine would take the focus at a press, and a reader's place with it.
    if (mirror.contains(document.activeElement)) canvas.focus = () => {};
    canvas.dispatchEvent(copy);
    Reflect.deleteProperty(canvas, "focus");
  }

  mirror.addEventListener("pointerdown", (event) => {
    isLatestWithheld = isForElement(event);
    if (isLatestWithheld) return void withheld.add(event.pointerId);
    pass(event);
    try {
      // The rest of the gesture then goes straight to the game, even if its element is removed.
      canvas.setPointerCapture(event.pointerId);
    } catch {
      // Then the rest is passed on too.
    }
  });
  for (const type of /** @type {const} */ (["pointermove", "pointerup", "pointercancel"])) {
    mirror.addEventListener(type, pass);
  }
  for (const type of /** @type {const} */ (["pointerup", "pointercancel"])) {
    addEventListener(type, (event) => withheld.delete(event.pointerId));
  }
  for (const type of /** @type {const} */ (["pointerover", "pointermove"])) {
    addEventListener(type, (event) => event.pointerType === "mouse" && (mouse = event));
  }
  // These would bring a click, a selection or a change of focus.
  for (const type of ["touchstart", "mousedown"]) {
    mirror.addEventListener(type, (event) => isLatestWithheld || event.preventDefault(), { passive: false });
  }
  mirror.addEventListener("click", (event) => {
    const wasTapped = !isLatestWithheld && event.detail > 0 && event.timeStamp - passedAt < CLICK_MILLISECONDS;
    if (!wasTapped) activate(event.target);
  });
}

/** @param {PointerEvent} event */
function fieldsOf({ pointerId, pointerType, isPrimary, pressure, button, buttons, ctrlKey, shiftKey, altKey, metaKey }) {
  return { pointerId, pointerType, isPrimary, pressure, button, buttons, ctrlKey, shiftKey, altKey, metaKey };
}

/**
 * @param {HTMLElement} mirror
 * @param {HTMLElement} canvas
 */
function shareKeys(mirror, canvas) {
  for (const type of /** @type {const} */ (["keydown", "keyup"])) {
    mirror.addEventListener(type, (event) => {
      event.preventDefault();
      // The game does not know of these buttons, and would press something else.
      if (partOf(event.target)?.role === "move" && (event.key === "Enter" || event.key === " ")) {
        if (type === "keydown") activate(event.target);
        return;
      }
      const { key, code, location, repeat, ctrlKey, shiftKey, altKey, metaKey } = event;
      canvas.dispatchEvent(new KeyboardEvent(type, { key, code, location, repeat, ctrlKey, shiftKey, altKey, metaKey }));
    });
  }
}
