import { clamp, link, make, reveal, walkByKeys } from "./dom.js";

/**
 * A list or a table of any length, of which the page holds one stretch at a time.
 * @template Item
 */
export class PagedList {
  #pane;
  #body;
  #pageSize;
  #render;
  #pager = make("p", "pager");
  /** @type {Item[]} */
  #items = [];
  #first = 0;
  /** @type {Item | undefined} */
  #current;

  /**
   * @param {HTMLElement} pane What scrolls.
   * @param {HTMLElement} body What holds the items.
   * @param {number} pageSize
   * @param {(item: Item) => HTMLElement} render
   */
  constructor(pane, body, pageSize, render) {
    this.#pane = pane;
    this.#body = body;
    this.#pageSize = pageSize;
    this.#render = render;
    pane.append(this.#pager);
    walkByKeys(pane, ".item");
  }

  /** @param {Item[]} items */
  setItems(items) {
    this.#items = items;
    this.#turnTo(0);
  }

  /**
   * Marks an item, and brings it into view.
   * @param {Item | undefined} item
   */
  setCurrent(item) {
    this.#current = item;
    const position = item === undefined ? -1 : this.#items.indexOf(item);
    const first = position - (position % this.#pageSize);
    if (position >= 0 && first !== this.#first) this.#turnTo(first);
    this.#mark();
    const marked = this.#body.querySelector(".current");
    if (marked) reveal(this.#pane, marked, this.#pane.querySelector("thead")?.clientHeight);
  }

  #mark() {
    [...this.#body.children].forEach((element, i) => element.classList.toggle("current", this.#items[this.#first + i] === this.#current));
  }

  /** @param {number} first */
  #turnTo(first) {
    const count = this.#items.length;
    const hadFocus = this.#pane.contains(document.activeElement);
    this.#first = first;
    const end = clamp(first + this.#pageSize, 0, count);
    const elements = this.#items.slice(first, end).map(this.#render);
    for (const element of elements) Object.assign(element, { tabIndex: -1 }).classList.add("item");
    this.#body.replaceChildren(...elements);
    this.#pager.hidden = count > 0 && count <= this.#pageSize;
    this.#pager.replaceChildren(count > 0 ? `${first + 1} to ${end} of ${count}` : "None.");
    if (first > 0) this.#pager.append(link("Earlier", () => this.#turnTo(first - this.#pageSize)));
    if (end < count) this.#pager.append(link("Later", () => this.#turnTo(end)));
    this.#pane.scrollTop = 0;
    this.#mark();
    if (hadFocus) this.#pane.focus();
  }
}
