"use strict";

const TRACE_MARGIN = 4;
const PIXELS_PER_TICK = 130;
const DRAG_THRESHOLD = 4;

/** Calls `draw(left, right, value)` for each stretch of a wave that is on screen. */
function forEachStretch(wave, { screen, x }, draw) {
  for (let i = positionAt(wave, screen.from); wave.times[i] <= screen.to; ++i) {
    const end = Math.min(wave.times[i + 1] ?? screen.to, screen.to);
    draw(x(Math.max(wave.times[i], screen.from)), x(end), wave.values[i]);
  }
}

/** A wave holds a Value's steps, unless it has a `range` of its own. */
function paintWave(wave, plot) {
  const { pen, width, height } = plot;
  const [low, high] = wave.range ?? [0, board.stepsPerOne];
  const y = (value) => height - TRACE_MARGIN - ((height - 2 * TRACE_MARGIN) * (value - low)) / (high - low);
  pen.fillStyle = "#f5f7fa";
  pen.fillRect(0, y(high), width, y(low) - y(high));
  pen.beginPath();
  forEachStretch(wave, plot, (left, right, value) => {
    pen.globalAlpha = 0.3;
    pen.fillStyle = wave.range ? "#0072b2" : colourOf(value);
    pen.fillRect(left, y(value), right - left, y(0) - y(value));
    pen.lineTo(left, y(value));
    pen.lineTo(right, y(value));
  });
  pen.globalAlpha = 1;
  pen.stroke();
}

function paintTrack(track, plot) {
  const { pen, height } = plot;
  forEachStretch(track, plot, (left, right, text) => {
    if (left === right) return;
    pen.save();
    pen.beginPath();
    pen.rect(left, TRACE_MARGIN, right - left, height - 2 * TRACE_MARGIN);
    pen.strokeStyle = "#c3cad3";
    pen.stroke();
    pen.clip();
    pen.fillText(text, left + 5, height / 2);
    pen.restore();
  });
}

function paintAxis(scene, { pen, width, height, screen, x }) {
  const least = Math.max(1, ((screen.to - screen.from) * PIXELS_PER_TICK) / width);
  const decade = 10 ** Math.floor(Math.log10(least));
  const tick = [1, 2, 5, 10].map((factor) => factor * decade).find((step) => step >= least);
  const sinceTick = Number((BigInt(scene.origin) + BigInt(screen.from)) % BigInt(tick));
  for (let time = screen.from + ((tick - sinceTick) % tick); time <= screen.to; time += tick) {
    pen.fillRect(x(time), height / 3, 1, height);
    pen.fillText(timeText(scene, time), x(time) + 5, height / 2);
  }
}

/** A scene's text tracks and traces, with their values at the cursor. */
class Waveforms {
  #player;
  #rows = [];

  constructor(player) {
    this.#player = player;
    new ResizeObserver(() => this.paint()).observe(byId("waveforms"));
  }

  show(scene) {
    const root = byId("waveforms");
    root.replaceChildren();
    this.#rows = [];
    this.#addRow(root, "time", (plot) => paintAxis(scene, plot), () => "").classList.add("axis");
    for (const track of scene.tracks) {
      this.#addRow(root, track.name, (plot) => paintTrack(track, plot), (time) => valueAt(track, time));
    }
    for (const { title, traces } of scene.groups) {
      const group = root.appendChild(Object.assign(make("details"), { open: true }));
      group.append(make("summary", "", title));
      for (const { net, label } of traces) {
        const wave = scene.waves[net];
        const paint = wave.isText ? paintTrack : paintWave;
        const text = wave.isText || wave.range ? String : valueText;
        const row = this.#addRow(group, label, (plot) => paint(wave, plot), (time) => text(valueAt(wave, time)));
        row.title = board.names[net];
      }
    }
  }

  paint() {
    const { screen } = this.#player;
    // The axis is never folded away, so it gives the size for all.
    const { clientWidth: width, clientHeight: height } = this.#rows[0].canvas;
    if (width === 0) return;
    const x = (time) => ((time - screen.from) / (screen.to - screen.from)) * width;
    for (const { canvas, painter } of this.#rows) {
      canvas.width = width * devicePixelRatio;
      canvas.height = height * devicePixelRatio;
      const pen = canvas.getContext("2d");
      pen.scale(devicePixelRatio, devicePixelRatio);
      Object.assign(pen, { font: "12px monospace", textBaseline: "middle", fillStyle: "#3e4c59", strokeStyle: "#3e4c59" });
      painter({ pen, width, height, screen, x });
    }
  }

  setTime(time) {
    const { from, to } = this.#player.screen;
    byId("waveforms").style.setProperty("--cursor", `${(100 * (time - from)) / (to - from)}%`);
    for (const { value, textAt } of this.#rows) value.textContent = value.title = textAt(time);
  }

  #addRow(parent, label, painter, textAt) {
    const row = parent.appendChild(make("div", "trace"));
    const value = make("span", "value");
    const plot = make("div", "plot");
    row.append(make("span", "label", label), value, plot);
    this.#rows.push({ canvas: plot.appendChild(make("canvas")), value, painter, textAt });
    this.#listenTo(plot);
    return row;
  }

  #listenTo(plot) {
    const player = this.#player;
    const timeUnder = (event, { from, to }) => {
      const { left, width } = plot.getBoundingClientRect();
      return from + ((event.clientX - left) / width) * (to - from);
    };
    let press = null;
    plot.addEventListener("pointerdown", (event) => {
      press = { event, screen: player.screen, isDrag: false };
      plot.setPointerCapture(event.pointerId);
    });
    plot.addEventListener("pointermove", (event) => {
      if (!press || event.buttons === 0) return;
      press.isDrag ||= Math.abs(event.clientX - press.event.clientX) > DRAG_THRESHOLD;
      const shift = timeUnder(press.event, press.screen) - timeUnder(event, press.screen);
      if (press.isDrag) player.setScreen(press.screen.from + shift, press.screen.to + shift);
    });
    plot.addEventListener("click", (event) => {
      if (!press?.isDrag) player.setTime(timeUnder(event, player.screen));
      press = null;
    });
    plot.addEventListener("wheel", (event) => {
      if (!event.ctrlKey) return;
      event.preventDefault();
      player.zoom(event.deltaY > 0 ? 1.25 : 0.8, timeUnder(event, player.screen));
    });
  }
}
