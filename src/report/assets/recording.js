/** @import { Signal, Span, Time, WindowData } from "./types.js" */
import { byId } from "./dom.js";
import { timeText } from "./times.js";

/** @typedef {{times: Float64Array, texts: Uint32Array}} Wave */

/**
 * The bytes that an element of the page holds, gzipped and in base 64.
 * @param {string} id
 */
export async function unpack(id) {
  const letters = atob(byId(id).textContent ?? "");
  const bytes = new Uint8Array(letters.length);
  for (let i = 0; i < letters.length; ++i) bytes[i] = letters.charCodeAt(i);
  const stream = new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"));
  return new Uint8Array(await new Response(stream).arrayBuffer());
}

/**
 * The position of the last of some ascending times that is not after `time`, or -1.
 * @param {ArrayLike<Time>} times
 * @param {Time} time
 */
export function positionAt(times, time) {
  let low = -1;
  let high = times.length - 1;
  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    if (times[middle] <= time) low = middle;
    else high = middle - 1;
  }
  return low;
}

/** What every signal did in the page's window. A wave is decoded when it is first wanted. */
export class Recording {
  #data;
  #bytes;
  #cursor = 0;
  /** @type {number[]} */
  #offsets = [];
  /** @type {Map<Signal, Wave>} */
  #waves = new Map();
  /** @type {Map<Signal, [number, number]>} */
  #ranges = new Map();

  /**
   * @param {WindowData} data
   * @param {Uint8Array} bytes
   */
  constructor(data, bytes) {
    this.#data = data;
    this.#bytes = bytes;
    this.origin = BigInt(data.origin);
    this.length = data.length;
    this.rows = data.rows;
    this.highlight = data.highlight;
    this.texts = data.texts;
    this.numbers = Float64Array.from(data.texts, Number);
    this.cycleCount = data.cycleLengths.length;
    /** When each cycle starts, and then when the last ends. */
    this.starts = [data.firstStart];
    data.cycleLengths.forEach((length, i) => this.starts.push(this.starts[i] + length));
    while (this.#cursor < bytes.length) {
      const size = this.#varint();
      this.#offsets.push(this.#cursor);
      this.#cursor += size;
    }
  }

  #varint() {
    let number = 0;
    for (let weight = 1; ; weight *= 128) {
      const byte = this.#bytes[this.#cursor++];
      number += (byte & 127) * weight;
      if (byte < 128) return number;
    }
  }

  /**
   * Every wave has a value at 0.
   * @param {Signal} signal
   */
  wave(signal) {
    let wave = this.#waves.get(signal);
    if (wave) return wave;
    this.#cursor = this.#offsets[signal];
    const count = this.#varint();
    wave = { times: new Float64Array(count), texts: new Uint32Array(count) };
    for (let i = 0, time = 0; i < count; ++i) wave.times[i] = time += this.#varint();
    for (let i = 0; i < count; ++i) wave.texts[i] = this.#varint();
    this.#waves.set(signal, wave);
    return wave;
  }

  /**
   * Once that instant is over.
   * @param {Signal} signal
   * @param {Time} time
   */
  textAt(signal, time) {
    const { times, texts } = this.wave(signal);
    return this.texts[texts[Math.max(0, positionAt(times, time))]];
  }

  /**
   * From 0 to 1, and wider if the signal goes beyond.
   * @param {Signal} signal
   */
  range(signal) {
    let range = this.#ranges.get(signal);
    if (range) return range;
    range = [0, 1];
    for (const text of this.wave(signal).texts) {
      const number = this.numbers[text];
      if (number < range[0]) range[0] = number;
      if (number > range[1]) range[1] = number;
    }
    this.#ranges.set(signal, range);
    return range;
  }

  /**
   * The nearest change of any of these signals, after `time` or before it.
   * @param {Signal[]} signals
   * @param {Time} time
   * @param {1 | -1} direction
   * @returns {Time | undefined}
   */
  nextChange(signals, time, direction) {
    let nearest;
    for (const signal of signals) {
      const { times } = this.wave(signal);
      const position = direction > 0 ? positionAt(times, time) + 1 : positionAt(times, time - 1);
      if (position < 1 || position >= times.length) continue;
      if (nearest === undefined || direction * times[position] < direction * nearest) nearest = times[position];
    }
    return nearest;
  }

  /**
   * Cycles go by their position in the window. Before the first, this is -1.
   * @param {Time} time
   */
  cycleAt(time) {
    return Math.min(positionAt(this.starts, time), this.cycleCount - 1);
  }

  /** @param {number} cycle */
  numberOf(cycle) {
    return this.#data.firstCycle + cycle;
  }

  /**
   * @param {number} cycle
   * @returns {Span}
   */
  spanOf(cycle) {
    return { from: this.starts[cycle], to: this.starts[cycle + 1] };
  }

  /** @param {number} cycle */
  samplesOf(cycle) {
    return (this.#data.samples[cycle] ?? []).map((offset) => this.starts[cycle] + offset);
  }

  /**
   * Where to stand to see each sample. One that ends its cycle, as a clock's edge does, is seen from just before.
   * @param {number} cycle
   */
  stopsOf(cycle) {
    return this.samplesOf(cycle).map((sample) => Math.min(sample, this.spanOf(cycle).to - 1));
  }

  /**
   * The net that gave a cycle's result, or else one that was at work in it.
   * @param {number} cycle
   */
  focusOf(cycle) {
    return this.#data.focuses[cycle] ?? null;
  }

  /** @param {bigint | string} picoseconds From the start of the run. */
  timeOf(picoseconds) {
    return Number(BigInt(picoseconds) - this.origin);
  }

  /** @param {Time} time */
  holds(time) {
    return time >= 0 && time <= this.length;
  }

  /** @param {Time} time */
  timeText(time) {
    return timeText(this.origin + BigInt(time));
  }
}
