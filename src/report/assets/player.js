"use strict";

const NARROWEST_SCREEN = 10; // picoseconds
const FRAME_MILLISECONDS = 40;
const FRAMES_PER_SCREEN = 400;

/** Holds the scene, the time and the stretch on screen, which the slider spans too. */
class Player {
  scene;
  time = 0;
  screen = { from: 0, to: NARROWEST_SCREEN };
  #schematic;
  #waveforms = new Waveforms(this);
  #timer = null;

  /** `schematic` follows the time, and says which waves the Change buttons step through. */
  constructor(schematic) {
    this.#schematic = schematic;
  }

  goTo(stop) {
    this.pause();
    this.scene = board.scenes[stop.scene];
    this.time = stop.time;
    this.#schematic.show(this.scene, stop.role === "highlight" ? null : stop.net);
    this.#waveforms.show(this.scene);
    byId("extent").textContent = `Recorded from ${timeText(this.scene, 0)} to ${timeText(this.scene, this.scene.length)}.`;
    this.setScreen(stop.from, stop.to);
  }

  setScreen(from, to) {
    const width = Math.max(Math.min(Math.round(to - from), this.scene.length), NARROWEST_SCREEN);
    from = clamp(Math.round(from), 0, Math.max(0, this.scene.length - width));
    this.screen = { from, to: from + width };
    Object.assign(byId("slider"), { min: this.screen.from, max: this.screen.to });
    this.#waveforms.paint();
    this.#showTime();
  }

  /** Turns the page if the time is off screen. */
  setTime(time) {
    this.time = clamp(Math.round(time), 0, this.scene.length);
    const { from, to } = this.screen;
    if (this.time > to) this.setScreen(this.time, this.time + to - from);
    else if (this.time < from) this.setScreen(this.time - (to - from), this.time);
    else this.#showTime();
  }

  zoom(factor, centre = clamp(this.time, this.screen.from, this.screen.to)) {
    const { from, to } = this.screen;
    this.setScreen(centre - (centre - from) * factor, centre + (to - centre) * factor);
  }

  stepForward() {
    const times = this.#schematic.waves().map((wave) => wave.times[positionAt(wave, this.time) + 1] ?? Infinity);
    this.setTime(Math.min(this.scene.length, ...times));
  }

  stepBack() {
    const times = this.#schematic.waves().map((wave) => wave.times[positionAt(wave, this.time - 1)]);
    this.setTime(Math.max(0, ...times));
  }

  togglePlay() {
    if (this.#timer !== null) return this.pause();
    if (this.time === this.scene.length) this.setTime(0);
    byId("play").textContent = "Pause";
    this.#timer = setInterval(() => {
      this.setTime(this.time + Math.ceil((this.screen.to - this.screen.from) / FRAMES_PER_SCREEN));
      if (this.time === this.scene.length) this.pause();
    }, FRAME_MILLISECONDS);
  }

  pause() {
    clearInterval(this.#timer);
    this.#timer = null;
    byId("play").textContent = "Play";
  }

  #showTime() {
    byId("slider").value = this.time;
    byId("now").textContent = timeText(this.scene, this.time);
    this.#schematic.setTime(this.time);
    this.#waveforms.setTime(this.time);
  }
}

function wireControls(player) {
  const actions = {
    previous: () => player.stepBack(),
    play: () => player.togglePlay(),
    next: () => player.stepForward(),
    "zoom-in": () => player.zoom(0.5),
    "zoom-out": () => player.zoom(2),
    "zoom-all": () => player.setScreen(0, player.scene.length),
  };
  for (const [id, action] of Object.entries(actions)) byId(id).addEventListener("click", action);
  byId("slider").addEventListener("input", (event) => player.setTime(event.target.valueAsNumber));
}
