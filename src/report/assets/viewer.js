// Unpacks the page's data, builds the panes, and opens on the place most worth a look.

import { Circuit } from "./circuit.js";
import { wireControls } from "./controls.js";
import { byId } from "./dom.js";
import { buildInspector } from "./inspector.js";
import { buildLists } from "./lists.js";
import { Recording, unpack } from "./recording.js";
import { Schematic } from "./schematic.js";
import { Session } from "./session.js";
import { parseTime } from "./times.js";
import { Waveforms } from "./waveforms.js";

const LEAST_VIEWER_HEIGHT = 520;
/** Browsers refuse a flood of changes to the address. */
const ADDRESS_DELAY_MILLISECONDS = 300;

/** It takes the rest of the first screen, or after a plot a whole one. */
function fitToScreen() {
  const above = document.querySelector(".plot") ? 8 : byId("viewer").offsetTop;
  byId("viewer").style.height = `${Math.max(LEAST_VIEWER_HEIGHT, innerHeight - above - 6)}px`;
}

/** @param {Session} session */
function openFirstPlace(session) {
  const { circuit, recording } = session;
  const { findings, screenful } = circuit.data;
  const asked = circuit.scopes.get(circuit.data.scope);
  const failure = findings.find(({ role, time }) => role === "fail" && recording.holds(recording.timeOf(time)));
  const { highlight } = recording;
  session.open(asked ?? circuit.top);
  session.setScreen(0, screenful);
  session.setTime(0);
  if (failure && !asked) return session.openFinding(failure);
  if (highlight && recording.holds(highlight.time)) {
    const cycle = recording.cycleAt(highlight.time);
    session.goToCycle(cycle);
    // In a whole run the highlight is a write, which comes last in its trial.
    if (recording.cycleCount > 1) session.setTime(recording.stopsOf(cycle).at(-1) ?? session.time);
    if (!asked) session.openDriverOf(highlight.net);
  } else if (circuit.hasNets) {
    session.goToCycle(0);
  }
}

/**
 * The address names the place, so that it can be sent to someone, and Back retraces the walk.
 * @param {Session} session
 */
function followAddress(session) {
  const { circuit, recording } = session;
  const read = () => {
    const place = new URLSearchParams(location.hash.slice(1));
    const scope = circuit.scopes.get(place.get("scope") ?? "");
    const [from, to, time] = ["from", "to", "time"].map((key) => parseTime(place.get(key) ?? ""));
    if (scope) session.open(scope, circuit.signals.get(place.get("net") ?? "") ?? null);
    if (from !== null && to !== null) session.setScreen(recording.timeOf(from), recording.timeOf(to));
    if (time !== null) session.setTime(recording.timeOf(time));
  };
  const address = () => {
    const text = (/** @type {number} */ time) => recording.timeText(time).replace(" ", "");
    const { scope, selected, time, screen } = session;
    const place = new URLSearchParams({ time: text(time), from: text(screen.from), to: text(screen.to), scope: scope.name });
    if (selected !== null) place.set("net", circuit.names[selected]);
    return `#${place}`;
  };
  read();
  history.replaceState(null, "", address());
  addEventListener("hashchange", read);
  let timer = 0;
  session.on(["time", "screen", "selection"], () => {
    clearTimeout(timer);
    timer = setTimeout(() => {
      const isSameScope = new URLSearchParams(location.hash.slice(1)).get("scope") === session.scope.name;
      history[isSameScope ? "replaceState" : "pushState"](null, "", address());
    }, ADDRESS_DELAY_MILLISECONDS);
  });
}

async function start() {
  const [circuitBytes, windowBytes, waveBytes] = await Promise.all(["circuit-data", "window-data", "wave-data"].map(unpack));
  const parse = (/** @type {Uint8Array} */ bytes) => JSON.parse(new TextDecoder().decode(bytes));
  const session = new Session(new Circuit(parse(circuitBytes)), new Recording(parse(windowBytes), waveBytes));
  byId("loading").hidden = true;
  byId("viewer").hidden = false;
  byId("viewer").classList.toggle("machine", !session.circuit.hasNets);
  fitToScreen();
  addEventListener("resize", fitToScreen);
  buildLists(session);
  buildInspector(session);
  wireControls(session, new Waveforms(session), new Schematic(session));
  openFirstPlace(session);
  followAddress(session);
  byId("viewer").removeAttribute("aria-busy");
}

await start();
