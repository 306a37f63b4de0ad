// @ts-check
// Makes an element for each node of the game's accessibility tree, and changes only what differs.

import { placeScroller } from "./mirror-scroll.js";

/**
 * A node, from src/platform/web/mirror.rs. Lengths are in the screen's own pixels.
 * @typedef {object} Part
 * @property {string} id
 * @property {string} role ARIA's, or one of "window", "scroller", "text" and "move".
 * @property {string} name
 * @property {[left: number, top: number, width: number, height: number]} bounds
 * @property {Part[]} children
 * @property {[number: number, name: string][]} actions
 * @property {boolean} [focused]
 * @property {boolean} [disabled]
 * @property {string | null} [description]
 * @property {boolean | null} [checked]
 * @property {number | null} [level]
 * @property {number | null} [value] In percent.
 * @property {string | null} [language]
 * @property {[offset: number, most: number] | null} [scroll]
 */

/** The side of a move's button, in points: enough for a reader to aim at, and too little for a finger. */
const MOVE_POINTS = 2;

/** @type {WeakMap<EventTarget, Part>} */
const parts = new WeakMap();
/** @type {WeakMap<Element, Map<string, HTMLElement>>} Each element's children, by their keys. */
const families = new WeakMap();
/** @type {WeakMap<Element, string>} All that an element was last given. */
const looks = new WeakMap();

/** @param {EventTarget | null} element */
export const partOf = (element) => (element ? parts.get(element) : undefined);

/** @param {Part} part */
export const isControl = ({ role }) => /^(button|switch|radio|slider|move)$/.test(role);

/**
 * Brings the mirror up to date.
 * @param {HTMLElement} mirror
 * @param {Part} root
 * @returns {HTMLElement | undefined} The element that the game has in focus.
 */
export function patch(mirror, root) {
  const taken = new Set(root.children.filter(isControl).map(({ name }) => name));
  /** @type {HTMLElement | undefined} */
  let focused;

  /** @param {HTMLElement} parent @param {Part} whole */
  function fill(parent, whole) {
    const origin = [whole.bounds[0], whole.bounds[1] - (whole.scroll?.[0] ?? 0)];
    const children = whole.children.flatMap((part) => [part, ...movesOf(part, taken)]);
    for (const [element, part] of arrange(parent, children)) {
      parts.set(element, part);
      dress(element, part, origin);
      if (part.focused) focused = element;
      if (part.children.length > 0 || families.has(element)) fill(element, part);
      if (part.scroll) placeScroller(element, part.id, part.scroll, part.bounds[3]);
    }
  }

  setAttribute(mirror, "lang", root.language);
  fill(mirror, root);
  return focused;
}

/**
 * ARIA has no custom actions, so each becomes a button, unless the game shows one of that name.
 * @param {Part} part
 * @param {Set<string>} taken
 * @returns {Part[]}
 */
function movesOf({ id, actions, bounds: [left, top] }, taken) {
  const side = MOVE_POINTS * devicePixelRatio;
  return actions
    .filter(([, name]) => !taken.has(name))
    .map(([value, name], place) => ({
      ...{ id, role: "move", name, value, children: [], actions: [] },
      bounds: [left + 2 * side * place, top, side, side],
    }));
}

/** A control is known by its id, and the rest by what and where they are. @param {Part} part */
function kindOf(part) {
  if (part.role === "move") return `move ${part.value}`;
  if (isControl(part)) return `${part.role} ${part.id}`;
  return /^(heading|radiogroup)$/.test(part.role) ? `${part.role} ${part.name}` : part.role;
}

/**
 * Gives a parent one element for each part, in order. Those that stay are not touched, as a
 * reader loses its place in an element that is moved.
 * @param {HTMLElement} parent
 * @param {Part[]} children
 * @returns {[HTMLElement, Part][]}
 */
function arrange(parent, children) {
  const before = families.get(parent);
  /** @type {Map<string, HTMLElement>} */
  const family = new Map();
  /** @type {Map<string, number>} */
  const counts = new Map();
  /** @type {[HTMLElement, Part][]} */
  const pairs = children.map((part) => {
    const kind = kindOf(part);
    counts.set(kind, (counts.get(kind) ?? 0) + 1);
    const key = `${counts.get(kind)} ${kind}`;
    const element = before?.get(key) ?? document.createElement(part.role === "text" ? "p" : "div");
    family.set(key, element);
    return [element, part];
  });
  before?.forEach((element, key) => family.has(key) || element.remove());
  families.set(parent, family);
  let next = parent.firstChild;
  for (const [element] of pairs) {
    if (element === next) next = element.nextSibling;
    else parent.insertBefore(element, next);
  }
  return pairs;
}

/**
 * @param {HTMLElement} element
 * @param {Part} part
 * @param {number[]} origin The corner of its parent's contents.
 */
function dress(element, part, origin) {
  const { role, name, bounds } = part;
  const box = bounds.map((length, at) => Math.round((length - (origin[at] ?? 0)) / devicePixelRatio));
  const isWritten = /^(text|heading|gridcell)$/.test(role);
  const attributes = {
    role: role === "move" ? "button" : /^(text|scroller)$/.test(role) ? null : role,
    lang: part.language,
    "aria-label": (!isWritten && name) || null,
    "aria-description": part.description || null,
    "aria-disabled": part.disabled || null,
    "aria-checked": /^(switch|radio)$/.test(role) ? Boolean(part.checked) : null,
    "aria-level": role === "heading" ? (part.level ?? 2) : null,
    "aria-valuenow": role === "slider" ? Math.round(part.value ?? 0) : null,
  };
  const look = JSON.stringify([box, name, attributes]);
  if (looks.get(element) === look) return;
  looks.set(element, look);
  for (const [attribute, value] of Object.entries(attributes)) setAttribute(element, attribute, value);
  // The game has the Tab key, and moves the focus itself.
  if (isControl(part)) setAttribute(element, "tabindex", -1);
  if (isWritten && element.textContent !== name) element.textContent = name;
  const [left, top, width, height] = box.map((points) => `${points}px`);
  Object.assign(element.style, { left, top, width, height });
}

/**
 * @param {Element} element
 * @param {string} name
 * @param {string | number | boolean | null | undefined} value
 */
function setAttribute(element, name, value) {
  if (value === null || value === undefined) element.removeAttribute(name);
  else if (element.getAttribute(name) !== String(value)) element.setAttribute(name, String(value));
}
