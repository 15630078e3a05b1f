"use strict";
// Goes into the head of a report, and uses the page as a reader would, through its controls alone.
// What it says ends up in <pre id="transcript">.

const transcript = [];
const say = (line) => transcript.push(line);
addEventListener("error", (event) => say(`problem: ${event.message}`));
addEventListener("securitypolicyviolation", (event) => say(`problem: asked for ${event.blockedURI}`));

const all = (selector) => [...document.querySelectorAll(selector)];
const withText = (selector, text) => all(selector).find((element) => element.textContent.includes(text));
const click = (text) => withText("button", text).click();
const wait = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));
const slider = () => document.querySelector("#slider");
const now = () => document.querySelector("#now").textContent;
const wire = (net) => withText("#schematic .edge", `${net} = `);
const wireValue = (net) => wire(net).querySelector("title").textContent.split(" = ")[1];
const wireColour = (net) => getComputedStyle(wire(net).querySelector("path")).stroke;
const trace = (label) => withText(".trace .label", label).parentNode;
const traceValue = (label) => trace(label).querySelector(".value").textContent;

function slideBy(nanoseconds) {
  slider().valueAsNumber += nanoseconds * 1000;
  slider().dispatchEvent(new Event("input"));
}

/** Presses on a trace at one fraction of its width, and lets go at another. */
function drag(label, from, to) {
  const plot = trace(label).querySelector(".plot");
  const { left, width } = plot.getBoundingClientRect();
  for (const [type, fraction] of [["pointerdown", from], ["pointermove", to], ["click", to]]) {
    plot.dispatchEvent(new PointerEvent(type, { clientX: left + fraction * width, pointerId: 1, buttons: 1 }));
  }
}

/** How much of a trace's height is inked in the middle of the screen. */
function traceHeight(label) {
  const canvas = trace(label).querySelector("canvas");
  const { data } = canvas.getContext("2d").getImageData(canvas.width / 2, 0, 1, canvas.height);
  const isInk = (pixel) => data[4 * pixel + 3] > 0 && data[4 * pixel] < 235;
  return [...Array(canvas.height).keys()].filter(isInk).length;
}

function whenLoaded(read) {
  addEventListener("load", async () => {
    await read().catch((error) => say(`problem: ${error}`));
    for (const { name } of performance.getEntriesByType("resource")) say(`problem: fetched ${name}`);
    const text = transcript.join("\n");
    document.body.replaceChildren(Object.assign(document.createElement("pre"), { id: "transcript", textContent: text }));
  });
}
