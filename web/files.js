// @ts-check
// The files of a build that not every visitor needs, or not at once: languages and data.

/** Their names within the build's folder, such as `text/de.ftl`. scripts/build-web lists them. */
export const EXTRAS = document.querySelector("meta[name=extras]")?.getAttribute("content")?.split(" ") ?? [];

/**
 * Downloads one, and has it kept for playing offline.
 * @param {string} name
 * @returns {Promise<ArrayBuffer>}
 */
export async function fetchExtra(name) {
  const response = await fetch(new URL(name, import.meta.url));
  if (!response.ok) throw new Error(`${name}: HTTP ${response.status}`);
  const bytes = await response.arrayBuffer();
  keep(name);
  return bytes;
}

/** A worker sees nothing of a first visit, nor of a page of the build before its own. @param {string} name */
async function keep(name) {
  try {
    const { installing, waiting, active } = await navigator.serviceWorker.ready;
    for (const worker of [installing, waiting, active]) worker?.postMessage(name);
  } catch {
    // Without HTTPS, or with storage blocked, the game plays online only.
  }
}
