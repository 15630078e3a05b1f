/** @import { Finding, Signal, Span, Time, Trace } from "./types.js" */
/** @import { Circuit, Scope } from "./circuit.js" */
/** @import { Recording } from "./recording.js" */
import { isUnder } from "./circuit.js";
import { clamp } from "./dom.js";

const NARROWEST_SCREEN = 10; // picoseconds

/** @typedef {"time" | "screen" | "scope" | "selection" | "traces" | "finding"} Topic */

/** Where the reader is. Every pane draws from this, and so they follow each other. */
export class Session {
  /** @type {Time} */
  time = 0;
  /** @type {Signal | null} */
  selected = null;
  /** @type {Signal | null} The element whose pins head the waveforms. */
  probed = null;
  /** @type {Trace[]} Those that the reader asked for, which stay from scope to scope. */
  added = [];
  /** @type {Finding | null} */
  finding = null;
  /** @type {[Topic[], () => void][]} */
  #listeners = [];

  /**
   * @param {Circuit} circuit
   * @param {Recording} recording
   */
  constructor(circuit, recording) {
    this.circuit = circuit;
    this.recording = recording;
    this.scope = circuit.top;
    /** The last scope on the way down, so that a walk up can find its way back. */
    this.cameFrom = circuit.top;
    /** @type {Span} */
    this.screen = { from: 0, to: Math.max(recording.length, NARROWEST_SCREEN) };
  }

  get cycle() {
    return this.recording.cycleAt(this.time);
  }

  /**
   * @param {Topic[]} topics
   * @param {() => void} listener
   */
  on(topics, listener) {
    this.#listeners.push([topics, listener]);
  }

  /** @param {Topic[]} changed */
  #tell(...changed) {
    for (const [topics, listener] of this.#listeners) if (topics.some((topic) => changed.includes(topic))) listener();
  }

  /**
   * @param {Time} from
   * @param {Time} to
   */
  setScreen(from, to) {
    const width = Math.max(Math.min(Math.round(to - from), this.recording.length), NARROWEST_SCREEN);
    const start = clamp(Math.round(from), 0, Math.max(0, this.recording.length - width));
    this.screen = { from: start, to: start + width };
    this.#tell("screen");
  }

  /**
   * The screen follows, if need be.
   * @param {Time} time
   */
  setTime(time) {
    this.time = clamp(Math.round(time), 0, this.recording.length);
    const { from, to } = this.screen;
    if (this.time < from || this.time > to) this.setScreen(this.time - (to - from) / 2, this.time + (to - from) / 2);
    this.#tell("time");
  }

  /**
   * @param {number} factor
   * @param {Time} centre
   */
  zoom(factor, centre = clamp(this.time, this.screen.from, this.screen.to)) {
    const { from, to } = this.screen;
    this.setScreen(centre - (centre - from) * factor, centre + (to - centre) * factor);
  }

  /**
   * @param {Scope} scope
   * @param {Signal | null} signal
   */
  open(scope, signal = null) {
    if (!isUnder(scope, this.cameFrom.name)) this.cameFrom = scope;
    this.scope = scope;
    this.selected = this.probed = signal;
    this.#tell("scope", "selection", "traces");
  }

  /** @param {Signal} signal */
  openDriverOf(signal) {
    this.open(this.circuit.homeOf(signal), signal);
  }

  goUp() {
    const { parent } = this.circuit.sheetOf(this.scope);
    if (parent) this.open(parent);
  }

  /**
   * Marks a signal, and leaves the waveforms in their order.
   * @param {Signal} signal
   */
  select(signal) {
    this.selected = signal;
    this.#tell("selection");
  }

  /**
   * Marks a signal, and brings its driver's pins to the top of the waveforms.
   * @param {Signal} signal
   */
  probe(signal) {
    this.selected = this.probed = signal;
    this.#tell("selection", "traces");
  }

  /** @param {Trace[]} traces */
  add(traces) {
    for (const trace of traces) if (!this.added.some(({ signal }) => signal === trace.signal)) this.added.push(trace);
    this.selected = traces[0].signal;
    this.#tell("selection", "traces");
  }

  /** @param {Trace} trace */
  remove(trace) {
    this.added = this.added.filter((other) => other !== trace);
    this.#tell("traces");
  }

  /**
   * With a little of its neighbours, so that its first edges show as edges.
   * @param {number} cycle
   */
  frame(cycle) {
    const { from, to } = this.recording.spanOf(cycle);
    this.setScreen(from - (to - from) / 25, to + (to - from) / 25);
  }

  /**
   * Goes to a cycle's first sample, or else its start, and stays in the same part of the circuit.
   * @param {number} cycle
   */
  goToCycle(cycle) {
    if (cycle < 0 || cycle >= this.recording.cycleCount) return;
    this.#showFinding(null);
    this.frame(cycle);
    this.setTime(this.recording.stopsOf(cycle)[0] ?? this.recording.starts[cycle]);
  }

  /**
   * Likewise, and opens what gave its result.
   * @param {number} cycle
   */
  openCycle(cycle) {
    this.goToCycle(cycle);
    const focus = this.recording.focusOf(cycle);
    if (focus !== null) this.openDriverOf(focus);
  }

  /** @param {Finding} finding */
  openFinding(finding) {
    const time = this.recording.timeOf(finding.time);
    if (this.recording.holds(time)) {
      const cycle = this.recording.cycleAt(time);
      const { from, to } = cycle >= 0 ? this.recording.spanOf(cycle) : this.screen;
      // A race is a few gates long, and so is lost in a whole cycle.
      const reach = (to - from) / (this.circuit.hasNets ? 8 : 1);
      this.setScreen(time - reach, time + reach);
      this.setTime(time);
    }
    const { scope, signal } = this.circuit.placeOf(finding);
    this.open(scope, signal);
    this.#showFinding(finding);
  }

  /** @param {Finding | null} finding */
  #showFinding(finding) {
    this.finding = finding;
    this.#tell("finding");
  }
}
