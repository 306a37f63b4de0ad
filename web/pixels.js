// @ts-check
// A browser that emulates a phone reports the phone's pixel ratio, but measures elements in the real
// screen's pixels. winit trusts both, so the game would be drawn too small and taps would miss.

/** Wide enough that a wrong ratio shows as more than the one pixel of rounding. */
const PROBE_POINTS = 100;

/**
 * Where the two disagree, hides the measure. winit then multiplies points by the ratio, as it does in
 * Safari. It looks for the measure once, so this must finish before the game starts.
 * @returns {Promise<void>}
 */
export async function reconcilePixels() {
  if (!("devicePixelContentBoxSize" in ResizeObserverEntry.prototype)) return;
  if (Math.abs((await measureProbe()) - PROBE_POINTS * devicePixelRatio) > 1) {
    Reflect.deleteProperty(ResizeObserverEntry.prototype, "devicePixelContentBoxSize");
  }
}

/** @returns {Promise<number>} The probe's width in device pixels. */
function measureProbe() {
  const probe = document.body.appendChild(document.createElement("div"));
  probe.style.cssText = `position: absolute; width: ${PROBE_POINTS}px; height: 1px`;
  return new Promise((resolve) => {
    const observer = new ResizeObserver(([entry]) => {
      observer.disconnect();
      probe.remove();
      resolve(entry.devicePixelContentBoxSize[0].inlineSize);
    });
    observer.observe(probe);
  });
}
