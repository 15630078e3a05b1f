// Users' text only ever enters the page through these, as text.

/** @param {string} id */
export const byId = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @param {string} id */
export const inputById = (id) => /** @type {HTMLInputElement} */ (byId(id));

/** @type {(x: number, least: number, most: number) => number} */
export const clamp = (x, least, most) => Math.min(Math.max(x, least), most);

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} className
 * @param {(Node | string)[]} children
 */
export function make(tag, className = "", ...children) {
  const element = document.createElement(tag);
  if (className) element.className = className;
  element.append(...children);
  return element;
}

/**
 * @param {keyof SVGElementTagNameMap} tag
 * @param {Record<string, string | number>} attributes
 * @param {(Node | string)[]} children
 */
export function makeSvg(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children);
  return element;
}

/** @type {(text: string, action: () => void, title?: string) => HTMLButtonElement} */
export const link = (text, action, title = "") => Object.assign(make("button", "link", text), { onclick: action, title });

/**
 * Scrolls `container` alone, where scrollIntoView() would move the page too.
 * @param {Element} container
 * @param {Element} item
 * @param {number} covered How much of the container's top a sticky heading hides.
 */
export function reveal(container, item, covered = 0) {
  const outer = container.getBoundingClientRect();
  const inner = item.getBoundingClientRect();
  if (inner.top < outer.top + covered || inner.bottom > outer.top + container.clientHeight) {
    container.scrollTop += inner.top - outer.top - (container.clientHeight + covered - inner.height) / 2;
  }
  if (inner.width < outer.width && (inner.left < outer.left || inner.right > outer.right)) {
    container.scrollLeft += inner.left - outer.left - (outer.width - inner.width) / 2;
  }
}

/**
 * Makes a container one stop for Tab. Up and Down then move among its items, and Enter clicks one.
 * @param {HTMLElement} container
 * @param {string} selector Of the items, which have a tabindex of -1.
 */
export function walkByKeys(container, selector) {
  container.tabIndex = 0;
  container.addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.altKey || event.metaKey) return;
    const items = /** @type {HTMLElement[]} */ ([...container.querySelectorAll(selector)]);
    const focused = items.findIndex((item) => item === event.target);
    const at = focused >= 0 ? focused : items.findIndex((item) => item.classList.contains("current"));
    const next = { ArrowDown: at + 1, ArrowUp: at - 1, Home: 0, End: items.length - 1 }[event.key];
    if (next !== undefined) {
      items[clamp(next, 0, items.length - 1)]?.focus();
    } else if (event.key === "Enter" && focused >= 0) {
      items[focused].dispatchEvent(new MouseEvent("click", { bubbles: true }));
      if (!items[focused].isConnected) container.focus();
    } else {
      return;
    }
    event.preventDefault();
  });
}
