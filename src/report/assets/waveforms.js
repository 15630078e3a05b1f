/** @import { Signal, Span, Trace, TraceGroup } from "./types.js" */
/** @import { Session } from "./session.js" */
import { byId, link, make, reveal, walkByKeys } from "./dom.js";
import { traceGroupsFor } from "./trace_groups.js";
import { TracePainter } from "./trace_painter.js";

export const DRAG_THRESHOLD = 4;

/**
 * @typedef {object} TraceRow
 * @property {Trace} trace
 * @property {HTMLElement} element
 * @property {HTMLCanvasElement} canvas
 * @property {HTMLElement} was
 * @property {HTMLElement} value
 * @property {[number, number] | null} range Null for one that is written out, and not graphed.
 */

/** The traces of the open scope, with their values at the cursor. */
export class Waveforms {
  #session;
  #pane = byId("waveforms");
  #ruler = /** @type {HTMLCanvasElement} */ (byId("ruler"));
  /** @type {TraceRow[]} */
  #rows = [];
  /** @type {Set<TraceRow>} */
  #painted = new Set();
  /** @type {Set<string>} The titles of the groups that the reader has folded. */
  #folded = new Set();

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
    session.on(["traces"], () => this.#build());
    session.on(["screen"], () => this.#repaint());
    session.on(["time", "traces"], () => this.#showValues());
    session.on(["time", "screen"], () => this.#placeCursor());
    session.on(["selection"], () => this.#showSelection());
    new ResizeObserver(() => this.#repaint()).observe(this.#pane);
    this.#pane.addEventListener("scroll", () => this.#paintVisible());
    walkByKeys(this.#pane, "summary, details[open] .label");
    this.#listenToPointer();
  }

  /** Those of the groups that are unfolded. */
  signals() {
    return this.#rows.filter(({ element }) => !element.closest("details:not([open])")).map(({ trace }) => trace.signal);
  }

  #build() {
    this.#rows = [];
    byId("traces").replaceChildren(...traceGroupsFor(this.#session).map((group) => this.#group(group)));
    this.#pane.scrollTop = 0;
    this.#repaint();
  }

  /** @param {TraceGroup} group */
  #group({ title, traces, ownScales }) {
    const { circuit, recording } = this.#session;
    const isGraph = (/** @type {Trace} */ trace) => !trace.asText && !circuit.isText(trace.signal);
    /** @type {(some: Trace[]) => [number, number]} */
    const rangeOf = (some) => {
      const ranges = circuit.hasNets ? [] : some.filter(isGraph).map(({ signal }) => recording.range(signal));
      return [Math.min(0, ...ranges.map(([low]) => low)), Math.max(1, ...ranges.map(([, high]) => high))];
    };
    const shared = rangeOf(traces);
    const rows = traces.map((trace) => {
      const own = rangeOf([trace]);
      const isWithinOne = own[0] === 0 && own[1] === 1;
      return this.#row(trace, isGraph(trace) ? (ownScales || isWithinOne ? own : shared) : null);
    });
    if (title === "") return make("div", "", ...rows);
    const summary = Object.assign(make("summary", "", title), { tabIndex: -1 });
    const details = Object.assign(make("details", "", summary, ...rows), { open: !this.#folded.has(title) });
    summary.addEventListener("click", (event) => {
      event.preventDefault();
      details.open = this.#folded.delete(title);
      if (!details.open) this.#folded.add(title);
      this.#paintVisible();
    });
    return details;
  }

  /**
   * @param {Trace} trace
   * @param {[number, number] | null} range
   */
  #row(trace, range) {
    const session = this.#session;
    const name = session.circuit.names[trace.signal];
    const label = Object.assign(make("span", "label", make("bdi", "", trace.label)), { tabIndex: -1, title: name, role: "button" });
    const [was, value, canvas] = [make("span", "was"), make("span", "value"), make("canvas")];
    const heading = make("span", "heading", label);
    const plot = make("div", "wave", canvas);
    const element = make("div", "trace", heading, make("span", range ? "reading" : "reading words", was, value), plot);
    element.dataset.name = name;
    if (range && (range[0] !== 0 || range[1] !== 1)) {
      plot.append(make("span", "scale", range.map((end) => Number(end.toPrecision(4))).join(" to ")));
    }
    if (!session.circuit.labels.includes(trace.signal)) {
      label.addEventListener("click", () => session.select(trace.signal));
      label.addEventListener("dblclick", () => session.openDriverOf(trace.signal));
    }
    if (session.added.includes(trace)) {
      heading.append(link("×", () => session.remove(trace), "Remove (Delete)"));
      label.addEventListener("keydown", ({ key }) => {
        if (key !== "Delete") return;
        session.remove(trace);
        this.#pane.focus();
      });
    }
    this.#rows.push({ trace, element, canvas, was, value, range });
    return element;
  }

  #repaint() {
    if (this.#ruler.clientWidth === 0) return;
    new TracePainter(this.#ruler, this.#session).ruler();
    this.#painted.clear();
    this.#paintVisible();
  }

  #paintVisible() {
    const { top, bottom } = this.#pane.getBoundingClientRect();
    const due = this.#rows.filter((row) => {
      const box = row.canvas.getBoundingClientRect();
      return !this.#painted.has(row) && box.width > 0 && box.bottom > top && box.top < bottom;
    });
    for (const row of due) {
      const painter = new TracePainter(row.canvas, this.#session);
      if (row.range) painter.graph(row.trace.signal, row.range);
      else painter.words(row.trace.signal);
      this.#painted.add(row);
    }
  }

  #showValues() {
    const { recording, time } = this.#session;
    for (const { trace, was, value } of this.#rows) {
      const [before, now] = [recording.textAt(trace.signal, time - 1), recording.textAt(trace.signal, time)];
      value.textContent = value.title = now;
      was.textContent = was.title = before;
      was.hidden = before === now;
    }
  }

  #placeCursor() {
    const { screen, time } = this.#session;
    this.#pane.style.setProperty("--cursor", String((time - screen.from) / (screen.to - screen.from)));
  }

  #showSelection() {
    const isSelected = (/** @type {TraceRow} */ row) => row.trace.signal === this.#session.selected;
    for (const row of this.#rows) row.element.classList.toggle("selected", isSelected(row));
    const first = this.#rows.find(isSelected);
    if (first && !first.element.closest("#waveforms:focus-within")) reveal(this.#pane, first.element, this.#ruler.clientHeight);
  }

  #listenToPointer() {
    const session = this.#session;
    /** @type {(event: MouseEvent, screen: Span) => number} */
    const timeUnder = ({ clientX }, { from, to }) => {
      const { left, width } = this.#ruler.getBoundingClientRect();
      return from + ((clientX - left) / width) * (to - from);
    };
    const isOnWave = (/** @type {Event} */ { target }) => target instanceof Element && target.closest(".wave") !== null;
    /** @type {{event: PointerEvent, screen: Span, isDrag: boolean} | null} */
    let press = null;
    this.#pane.addEventListener("pointerdown", (event) => {
      press = event.button === 0 && isOnWave(event) ? { event, screen: session.screen, isDrag: false } : null;
      if (press) this.#pane.setPointerCapture(event.pointerId);
    });
    this.#pane.addEventListener("pointermove", (event) => {
      if (!press || event.buttons === 0) return;
      press.isDrag ||= Math.abs(event.clientX - press.event.clientX) > DRAG_THRESHOLD;
      const shift = timeUnder(press.event, press.screen) - timeUnder(event, press.screen);
      if (press.isDrag) session.setScreen(press.screen.from + shift, press.screen.to + shift);
    });
    this.#pane.addEventListener("pointerup", (event) => {
      if (press && !press.isDrag) this.#goNear(timeUnder(event, session.screen), press.event.target);
      press = null;
    });
    this.#pane.addEventListener("wheel", (event) => {
      if (!event.ctrlKey || !isOnWave(event)) return;
      event.preventDefault();
      session.zoom(event.deltaY > 0 ? 1.25 : 0.8, timeUnder(event, session.screen));
    });
  }

  /**
   * A click within a few pixels of an edge means that edge.
   * @param {number} time
   * @param {EventTarget | null} target
   */
  #goNear(time, target) {
    const { recording, screen } = this.#session;
    const reach = (DRAG_THRESHOLD * (screen.to - screen.from)) / this.#ruler.clientWidth;
    /** @type {Signal[]} */
    const under = this.#rows.filter(({ canvas }) => canvas === target).map(({ trace }) => trace.signal);
    const edge = recording.nextChange(under, time - reach, 1);
    this.#session.setTime(edge !== undefined && edge <= time + reach ? edge : time);
  }
}
