"use strict";

/** A scene's block diagram and one of its parts, with each wire coloured by its value. */
class Schematic {
  #scene;
  #markedNet;
  #time = 0;
  #symbols = [];
  #overviewBoxes = [];

  show(scene, markedNet) {
    this.#scene = scene;
    this.#markedNet = markedNet;
    this.#time = 0;
    this.#hang(byId("overview"), scene.overview);
    this.#linkBoxes();
    byId("undrawn").hidden = scene.home !== null;
    this.#open(scene.parts.includes(scene.home) ? scene.home : (scene.parts[0] ?? null));
  }

  setTime(time) {
    this.#time = time;
    for (const { group, net } of this.#symbols) {
      const value = valueAt(this.#scene.waves[net], time);
      group.style.setProperty("--colour", colourOf(value));
      group.classList.toggle("live", value !== 0);
      group.querySelector("title").textContent = `${board.names[net]} = ${valueText(value)}`;
    }
  }

  /** The waves of the nets on show. */
  waves() {
    return this.#symbols.map(({ net }) => this.#scene.waves[net]);
  }

  #hang(figure, drawing) {
    figure.hidden = drawing === null;
    // Graphviz wrote this markup, and escaped the names in it.
    figure.innerHTML = drawing === null ? "" : board.drawings[drawing].svg;
    for (const title of figure.querySelectorAll(".graph > title, .cluster > title")) title.remove();
  }

  #linkBoxes() {
    const { overview, parts } = this.#scene;
    this.#overviewBoxes = [];
    for (const part of overview === null ? [] : parts) {
      const position = board.drawings[overview].boxes.indexOf(board.drawings[part].name);
      const box = byId("overview").querySelector(`.box${position}`);
      box.classList.add("opens");
      box.addEventListener("click", () => this.#open(part));
      this.#overviewBoxes.push({ box, part });
    }
  }

  #open(opened) {
    this.#hang(byId("part"), opened);
    byId("tabs").replaceChildren();
    for (const { box, part } of this.#overviewBoxes) {
      box.classList.toggle("open", part === opened);
      const tab = byId("tabs").appendChild(make("button", "", board.drawings[part].name.split(".").pop()));
      tab.setAttribute("aria-current", part === opened);
      tab.addEventListener("click", () => this.#open(part));
    }
    this.#symbols = [...byId("schematic").querySelectorAll('g[class*=" net"]')].map((group) => ({
      group,
      net: Number(group.getAttribute("class").match(/ net(\d+)/)[1]),
    }));
    for (const { group, net } of this.#symbols) group.classList.toggle("marked", net === this.#markedNet);
    this.setTime(this.#time);
  }
}
