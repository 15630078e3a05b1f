"use strict";
// The report of a machine with its own signal types: one scene, and a block diagram that stands still.

const waves = Object.values(board.scenes[0].waves);
for (const wave of waves.filter(({ isText }) => !isText)) {
  const low = wave.values.reduce((a, b) => Math.min(a, b), 0);
  const high = wave.values.reduce((a, b) => Math.max(a, b), 0);
  wave.range = [low, high > low ? high : low + 1];
}

const player = new Player({ show() {}, setTime() {}, waves: () => waves });
wireControls(player);
player.goTo({ scene: 0, time: 0, from: 0, to: board.screen });
