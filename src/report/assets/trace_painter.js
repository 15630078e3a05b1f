/** @import { Signal, Time } from "./types.js" */
/** @import { Session } from "./session.js" */
import { positionAt } from "./recording.js";

const INK = "#323f4b";
const RULE = "#b8c1cc";
const SAMPLE_COLOUR = "#b45309";
const TRACE_MARGIN = 2;
const LETTER_WIDTH = 6.7;
const DIGIT_HEIGHT = 9;
const NARROWEST_CYCLE = 6;

/**
 * Grey for 0 alone, since the circuit tells 0 from any other value; then from green to violet.
 * @param {number} value From 0 to 1.
 */
export const colourOf = (value) => (value === 0 ? "#c3cad3" : `hsl(${95 + 190 * value} 80% ${36 + 8 * value}%)`);

/**
 * The least of 1, 2, 5, 10, 20... that is not below `least`.
 * @param {number} least
 */
function roundStep(least) {
  const decade = 10 ** Math.floor(Math.log10(Math.max(1, least)));
  return [1, 2, 5].map((factor) => factor * decade).find((step) => step >= least) ?? 10 * decade;
}

/** Paints one row of the waveforms, for the stretch of time on screen. */
export class TracePainter {
  #pen;
  #width;
  #height;
  #session;

  /**
   * @param {HTMLCanvasElement} canvas
   * @param {Session} session
   */
  constructor(canvas, session) {
    this.#session = session;
    this.#width = canvas.clientWidth;
    this.#height = canvas.clientHeight;
    canvas.width = this.#width * devicePixelRatio;
    canvas.height = this.#height * devicePixelRatio;
    this.#pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    this.#pen.scale(devicePixelRatio, devicePixelRatio);
    Object.assign(this.#pen, { font: '11px ui-monospace, "Liberation Mono", monospace', textBaseline: "middle" });
  }

  /** @param {Time} time */
  #x(time) {
    const { from, to } = this.#session.screen;
    return ((time - from) / (to - from)) * this.#width;
  }

  /** @type {(colour: string, x: number, y: number, width: number, height: number) => void} */
  #fill = (colour, x, y, width, height) => {
    this.#pen.fillStyle = colour;
    this.#pen.fillRect(x, y, width, height);
  };

  /** @type {(text: string, x: number, y: number, colour?: string) => void} */
  #write = (text, x, y, colour = INK) => {
    this.#pen.fillStyle = colour;
    this.#pen.fillText(text, x, y);
  };

  /**
   * A number that is cut short would be another number, so it is written whole or not at all.
   * @type {(text: string, left: number, right: number, y: number) => void}
   */
  #writeWithin = (text, left, right, y) => {
    const room = Math.floor((right - left - 6) / LETTER_WIDTH);
    if (text.length <= room) this.#write(text, left + 4, y);
    else if (room > 1) this.#write(`${Number.isNaN(Number(text)) ? text.slice(0, room - 1) : ""}…`, left + 4, y);
  };

  /**
   * Goes through a wave's stretches on screen. All the changes within one pixel make one stretch.
   * @param {Signal} signal
   * @param {(left: number, right: number, first: number, last: number) => void} draw Gets positions in the wave.
   */
  #forEachStretch(signal, draw) {
    const { recording, screen } = this.#session;
    const { times } = recording.wave(signal);
    const end = Math.min(screen.to, recording.length);
    const pixelOf = (/** @type {number} */ i) => Math.round(this.#x(Math.min(Math.max(times[i] ?? end, screen.from), end)));
    for (let first = positionAt(times, screen.from), last = first; times[first] <= end; first = ++last) {
      while (times[last + 1] <= end && pixelOf(last + 1) === pixelOf(first)) ++last;
      draw(pixelOf(first), pixelOf(last + 1), first, last);
    }
  }

  /** The cycles on screen, and how many pixels each has on average. */
  #cycles() {
    const { recording, screen } = this.#session;
    const first = Math.max(0, recording.cycleAt(screen.from));
    const last = recording.cycleAt(screen.to);
    const pixels = (this.#x(recording.starts[last + 1]) - this.#x(recording.starts[first])) / (last + 1 - first);
    return { first, last, pixels };
  }

  /** A line where each cycle starts, and a dashed one at each sample. */
  #grid() {
    const { recording } = this.#session;
    const { first, last, pixels } = this.#cycles();
    for (let cycle = first; cycle <= last && pixels >= NARROWEST_CYCLE; ++cycle) {
      this.#fill("#d9dee4", Math.round(this.#x(recording.starts[cycle])), 0, 1, this.#height);
      for (const sample of pixels > 4 * NARROWEST_CYCLE ? recording.samplesOf(cycle) : []) {
        for (let y = 0; y < this.#height; y += 6) this.#fill(SAMPLE_COLOUR, Math.round(this.#x(sample)), y, 1, 3);
      }
    }
  }

  /**
   * @param {Signal} signal
   * @param {[number, number]} range The numbers at the bottom and the top.
   */
  graph(signal, [low, high]) {
    const { recording } = this.#session;
    const { texts } = recording.wave(signal);
    const bottom = this.#height - TRACE_MARGIN - 1;
    const y = (/** @type {number} */ number) => Math.round(bottom - ((bottom - TRACE_MARGIN) * (number - low)) / (high - low));
    const numberAt = (/** @type {number} */ i) => recording.numbers[texts[i]];
    this.#fill("#f3f5f8", 0, y(high), this.#width, y(low) - y(high));
    this.#grid();
    this.#pen.font = this.#pen.font.replace("11px", "10px");
    this.#forEachStretch(signal, (left, right, first, last) => {
      const number = numberAt(last);
      this.#pen.globalAlpha = 0.3;
      this.#fill(low === 0 && high === 1 ? colourOf(number) : "#0072b2", left, y(number), right - left, y(0) - y(number));
      this.#pen.globalAlpha = 1;
      this.#fill(INK, left, y(number), right - left, 1);
      let [least, most] = [number, number];
      for (let i = left > 0 && first > 0 ? first - 1 : first; i < last; ++i) {
        least = Math.min(least, numberAt(i));
        most = Math.max(most, numberAt(i));
      }
      this.#fill(INK, left, y(most), 1, y(least) - y(most) + 1);
      const text = recording.texts[texts[last]];
      if (number !== 0 && number !== 1 && right - left > LETTER_WIDTH * text.length + 6) {
        // Clear of the line, on whichever side has room.
        this.#write(text, left + 4, y(number) + (y(number) < DIGIT_HEIGHT ? 7 : -4));
      }
    });
  }

  /** @param {Signal} signal */
  words(signal) {
    const { recording } = this.#session;
    const { texts } = recording.wave(signal);
    const height = this.#height - 2 * TRACE_MARGIN;
    this.#forEachStretch(signal, (left, right, _first, last) => {
      this.#fill(RULE, left, TRACE_MARGIN, right - left, height);
      this.#fill("white", left + 1, TRACE_MARGIN + 1, right - left - 1, height - 2);
      this.#writeWithin(recording.texts[texts[last]], left, right, this.#height / 2);
    });
  }

  /** Above, the cycles by number, with their samples and the findings. Below, the times. */
  ruler() {
    const { recording, screen, circuit } = this.#session;
    const middle = this.#height / 2;
    const { first, last, pixels } = this.#cycles();
    const widest = LETTER_WIDTH * `${circuit.data.noun} ${recording.numberOf(last)}`.length + 10;
    const every = roundStep(widest / pixels);
    for (let cycle = first; cycle <= last; ++cycle) {
      if (recording.numberOf(cycle) % every !== 0) continue;
      const left = Math.round(this.#x(recording.starts[cycle]));
      const right = every > 1 ? left + widest : this.#x(recording.starts[cycle + 1]);
      this.#fill(INK, left, 0, 1, middle);
      const name = `${circuit.data.noun} ${recording.numberOf(cycle)}`;
      const text = every > 1 || right - Math.max(left, 0) >= widest ? name : String(recording.numberOf(cycle));
      if (every === 1 || left >= 0) this.#writeWithin(text, Math.max(left, 0), right, middle / 2);
      for (const sample of pixels > 4 * NARROWEST_CYCLE && every === 1 ? recording.samplesOf(cycle) : []) {
        const x = this.#x(sample);
        if (x > Math.max(left, 0) + widest) this.#write(right - x > 60 ? "▼sample" : "▼", x - 3, middle / 2, SAMPLE_COLOUR);
      }
    }
    const step = roundStep(((screen.to - screen.from) * (LETTER_WIDTH * recording.timeText(screen.to).length + 30)) / this.#width);
    const sinceTick = Number((recording.origin + BigInt(screen.from)) % BigInt(step));
    for (let time = screen.from + ((step - sinceTick) % step); time <= screen.to; time += step) {
      this.#fill(RULE, Math.round(this.#x(time)), middle, 1, middle);
      const text = recording.timeText(time);
      if (this.#x(time) + 4 + LETTER_WIDTH * text.length < this.#width) this.#write(text, this.#x(time) + 4, 1.5 * middle);
    }
    for (const { role, time } of circuit.data.findings) {
      if (role === "fail") this.#fill("#b91c1c", Math.round(this.#x(recording.timeOf(time))) - 2, this.#height - 4, 5, 4);
    }
  }
}
