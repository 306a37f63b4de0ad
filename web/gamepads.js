// @ts-check
// Passes on what gamepads do. Browsers only let a page look, so it looks while one is connected.

import { report } from "./bridge.js";

const LOOK_MILLISECONDS = 16;

export function watchGamepads() {
  /** @type {Map<number, { pressed: boolean[], x: number, y: number }>} */
  const last = new Map();
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let nextLook;

  function look() {
    clearTimeout(nextLook);
    const pads = document.hidden ? [] : (navigator.getGamepads?.() ?? []).filter((pad) => pad !== null);
    for (const { index, buttons, axes } of pads) {
      const before = last.get(index);
      const pressed = buttons.map((button) => button.pressed);
      // Steps of a tenth keep a stick's noise from waking the game.
      const [x, y] = [0, 1].map((axis) => Math.round((axes[axis] ?? 0) * 10) * 10);
      pressed.forEach((isDown, number) => isDown && !before?.pressed[number] && report("pad-button", number));
      if (x !== before?.x || y !== before?.y) report("pad-stick", x, y);
      last.set(index, { pressed, x, y });
    }
    if (pads.length > 0) nextLook = setTimeout(look, LOOK_MILLISECONDS);
  }

  addEventListener("gamepadconnected", look);
  document.addEventListener("visibilitychange", look);
}
