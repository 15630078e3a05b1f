import { clamp } from "./dom.js";
import { DRAG_THRESHOLD } from "./waveforms.js";

const LARGEST_FIT = 1.25;
const LARGEST_SCALE = 3;
/** A drawing that would have to shrink below the first to fit is shown at the second, and scrolls. */
const SMALLEST_FIT = 0.45;
const LEGIBLE_SCALE = 0.6;

/** Fits the SVG in a pane to it, and lets the reader enlarge that and drag it about. */
export class PanZoom {
  #pane;
  /** @type {number | "whole" | "legible"} */
  #choice = "legible";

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

  /** @param {"whole" | "legible"} choice */
  fit(choice) {
    this.#choice = choice;
    this.#resize();
  }

  /**
   * Keeps the point at `x` and `y` of the pane where it is.
   * @param {number} factor
   */
  zoom(factor, x = this.#pane.clientWidth / 2, y = this.#pane.clientHeight / 2) {
    const pane = this.#pane;
    const [across, down] = [(pane.scrollLeft + x) / pane.scrollWidth, (pane.scrollTop + y) / pane.scrollHeight];
    this.#choice = clamp(this.#resize() * factor, 0, LARGEST_SCALE);
    this.#resize();
    pane.scrollTo(across * pane.scrollWidth - x, down * pane.scrollHeight - y);
  }

  /** Gives the scale. */
  #resize() {
    const svg = this.#pane.querySelector("svg");
    if (!svg) return 1;
    const { width, height } = svg.viewBox.baseVal;
    const fit = Math.min((this.#pane.offsetWidth - 4) / width, (this.#pane.offsetHeight - 4) / height, LARGEST_FIT);
    const choice = this.#choice;
    const scale = Math.max(fit, typeof choice === "number" ? choice : choice === "legible" && fit < SMALLEST_FIT ? LEGIBLE_SCALE : 0);
    svg.style.width = `${width * scale}px`;
    svg.style.height = `${height * scale}px`;
    return scale;
  }
}
