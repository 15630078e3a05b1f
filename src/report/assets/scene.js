"use strict";
// The recorded data, and what the schematic and the waveforms share.

const byId = (id) => document.getElementById(id);
const board = JSON.parse(byId("storyboard").textContent);
const clamp = (x, least, most) => Math.min(Math.max(x, least), most);

/** Users' text only ever enters the page through here, as text. */
function make(tag, className = "", text = "") {
  return Object.assign(document.createElement(tag), { className, textContent: text });
}

/** The position of a wave's last change at or before `time`. Every wave has one at 0. */
function positionAt(wave, time) {
  let low = 0;
  let high = wave.times.length - 1;
  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    if (wave.times[middle] <= time) low = middle;
    else high = middle - 1;
  }
  return low;
}

const valueAt = (wave, time) => wave.values[positionAt(wave, time)];
const withoutTrailingZeros = (decimal) => decimal.replace(/\.?0*$/, "");
const valueText = (steps) => withoutTrailingZeros((steps / board.stepsPerOne).toFixed(7));

function timeText(scene, time) {
  const picoseconds = BigInt(scene.origin) + BigInt(time);
  const fraction = String(picoseconds % 1000n).padStart(3, "0");
  return `${withoutTrailingZeros(`${picoseconds / 1000n}.${fraction}`)} ns`;
}

/** Grey for 0 alone, since the circuit tells 0 from any other value; then from green to violet. */
function colourOf(steps) {
  if (steps === 0) return "#c3cad3";
  const value = steps / board.stepsPerOne;
  return `hsl(${95 + 190 * value} 80% ${38 + 6 * value}%)`;
}
