// What both pages need of the browser.

/** @param {string} selector */
export const find = (selector) => /** @type {HTMLElement} */ (document.querySelector(selector));

/**
 * Strings become text nodes, so nothing from a user's files is ever markup.
 * @param {string} tag
 * @param {string} className
 * @param {(Node | string)[]} children
 */
export function element(tag, className, ...children) {
  const node = document.createElement(tag);
  if (className) node.className = className;
  node.append(...children);
  return node;
}

/**
 * A button that does nothing while it is `ariaDisabled`. One that is really disabled would drop the
 * keyboard's focus.
 * @param {string} className
 * @param {string} label
 * @param {() => void} action
 */
export function button(className, label, action) {
  const node = element("button", className, label);
  node.addEventListener("click", () => node.ariaDisabled === "true" || action());
  return node;
}

/**
 * Has the browser save a file.
 * @param {string} name
 * @param {string} content
 */
export function download(name, content) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([content]));
  link.download = name;
  link.click();
}

/**
 * Waits for the first frame, before which storage must not be used. To a file that asks earlier,
 * Chromium now and then gives an empty store, and keeps nothing that is written to it.
 */
export const untilStorageIsReady = () => new Promise(requestAnimationFrame);

/**
 * What was stored under `key`, if anything was. A browser may refuse a file all storage.
 * @param {"localStorage" | "sessionStorage"} storage
 * @param {string} key
 */
export function stored(storage, key) {
  try {
    return JSON.parse(window[storage].getItem(key) ?? "null");
  } catch {
    return null;
  }
}

/**
 * Stores `value`, and returns whether the browser allowed that.
 * @param {"localStorage" | "sessionStorage"} storage
 * @param {string} key
 * @param {unknown} value
 */
export function store(storage, key, value) {
  try {
    window[storage].setItem(key, JSON.stringify(value));
    return true;
  } catch {
    return false;
  }
}
