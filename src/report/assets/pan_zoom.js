import { clamp } from "./dom.js";
import { DRAG_THRESHOLD } from "./waveforms.js";

const LARGEST_FIT = 1.25;
const MOST_ZOOM = 12;

/** Fits the SVG in a pane to it, and lets the reader enlarge that and drag it about. */
export class PanZoom {
  #pane;
  #zoom = 1;

  /** @param {HTMLElement} pane */
  constructor(pane) {
    this.#pane = pane;
    new ResizeObserver(() => this.#resize()).observe(pane, { box: "border-box" });
    pane.addEventListener("wheel", (event) => {
      if (!event.ctrlKey) return;
      event.preventDefault();
      const { left, top } = pane.getBoundingClientRect();
      this.zoom(event.deltaY > 0 ? 0.8 : 1.25, event.clientX - left, event.clientY - top);
    });
    let travelled = 0;
    pane.addEventListener("pointerdown", () => (travelled = 0));
    pane.addEventListener("pointermove", ({ buttons, movementX, movementY }) => {
      if (buttons !== 1) return;
      travelled += Math.hypot(movementX, movementY);
      pane.scrollBy(-movementX, -movementY);
    });
    // The end of a drag is no click. One from the keyboard has a `detail` of 0.
    pane.addEventListener("click", (event) => event.detail > 0 && travelled > DRAG_THRESHOLD && event.stopPropagation(), true);
  }

  fit() {
    this.#zoom = 1;
    this.#resize();
  }

  /**
   * Keeps the point at `x` and `y` of the pane where it is.
   * @param {number} factor
   */
  zoom(factor, x = this.#pane.clientWidth / 2, y = this.#pane.clientHeight / 2) {
    const pane = this.#pane;
    const [across, down] = [(pane.scrollLeft + x) / pane.scrollWidth, (pane.scrollTop + y) / pane.scrollHeight];
    this.#zoom = clamp(this.#zoom * factor, 1, MOST_ZOOM);
    this.#resize();
    pane.scrollTo(across * pane.scrollWidth - x, down * pane.scrollHeight - y);
  }

  #resize() {
    const svg = this.#pane.querySelector("svg");
    if (!svg) return;
    const { width, height } = svg.viewBox.baseVal;
    const fit = Math.min((this.#pane.offsetWidth - 4) / width, (this.#pane.offsetHeight - 4) / height, LARGEST_FIT);
    svg.style.width = `${width * fit * this.#zoom}px`;
    svg.style.height = `${height * fit * this.#zoom}px`;
  }
}
