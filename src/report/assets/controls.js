// The toolbar and the keys.

/** @import { Signal } from "./types.js" */
/** @import { Schematic } from "./schematic.js" */
/** @import { Session } from "./session.js" */
/** @import { Waveforms } from "./waveforms.js" */
import { seenFrom } from "./circuit.js";
import { byId, inputById } from "./dom.js";
import { showTab } from "./lists.js";
import { parseTime } from "./times.js";

const FRAME_MILLISECONDS = 40;
const FRAMES_PER_SCREEN = 300;
const MOST_MATCHES = 50;
const PANES = ["both", "waveforms", "schematic"];

/**
 * Acts on a text box at Enter. `accept` gives a complaint, or nothing if all is well.
 * @param {string} id
 * @param {(text: string) => string | void} accept
 */
function onEnter(id, accept) {
  const box = inputById(id);
  box.addEventListener("focus", () => box.select());
  box.addEventListener("input", () => box.setCustomValidity(""));
  box.addEventListener("keydown", ({ key }) => {
    if (key === "Enter") box.setCustomValidity(accept(box.value.trim()) ?? "");
    if (key === "Escape") box.setCustomValidity("");
    if (key === "Escape" || (key === "Enter" && box.reportValidity())) box.blur();
  });
}

/** @param {Session} session */
function wireTimeBoxes(session) {
  const { recording, circuit } = session;
  const { noun } = circuit.data;
  onEnter("time", (text) => {
    const picoseconds = parseTime(text);
    if (picoseconds === null) return "Type whole picoseconds, such as 1500.25 ns or 1.5 us.";
    const time = recording.timeOf(picoseconds);
    if (!recording.holds(time)) return `This page holds ${recording.timeText(0)} to ${recording.timeText(recording.length)}.`;
    return session.setTime(time);
  });
  onEnter("cycle", (text) => {
    const cycle = Number(text) - recording.numberOf(0);
    if (/^\d+$/.test(text) && cycle >= 0 && cycle < recording.cycleCount) return session.openCycle(cycle);
    return `This page holds ${noun}s ${recording.numberOf(0)} to ${recording.numberOf(recording.cycleCount - 1)}.`;
  });
  const slider = Object.assign(inputById("slider"), { max: recording.length });
  slider.addEventListener("input", () => session.setTime(slider.valueAsNumber));
  byId("noun").textContent = noun;
  const show = () => {
    slider.valueAsNumber = session.time;
    inputById("time").value = recording.timeText(session.time);
    inputById("cycle").value = session.cycle < 0 ? "" : String(recording.numberOf(session.cycle));
  };
  session.on(["time"], show);
  for (const id of ["time", "cycle"]) byId(id).addEventListener("blur", show);
}

/** @param {Session} session */
function wireSearch(session) {
  const { circuit } = session;
  const box = inputById("search");
  box.addEventListener("input", () => {
    const names = box.value.trim() ? circuit.search(box.value.trim(), session.scope, MOST_MATCHES).names : [];
    byId("matches").replaceChildren(...names.map((name) => new Option("", name)));
  });
  onEnter("search", (text) => {
    const { names, isSure } = circuit.search(text, session.scope, MOST_MATCHES);
    if (names.length === 0) return "No net has that name.";
    if (!isSure) return `Several fit, such as ${names[0]} and ${names[1]}. Give more of the name, or use * to add them.`;
    box.value = "";
    return session.add(names.map((name) => ({ signal: circuit.signals.get(name) ?? 0, label: seenFrom(circuit.top, name) })));
  });
}

/**
 * Gives what starts and stops the play.
 * @param {Session} session
 */
function player(session) {
  let timer = 0;
  return function toggle() {
    clearInterval(timer);
    byId("play").textContent = timer ? "Play" : "Pause";
    const frame = () => {
      session.setTime(session.time + Math.ceil((session.screen.to - session.screen.from) / FRAMES_PER_SCREEN));
      if (session.time === session.recording.length) toggle();
    };
    timer = timer ? 0 : setInterval(frame, FRAME_MILLISECONDS);
  };
}

/**
 * @param {Session} session
 * @param {Waveforms} waveforms
 * @param {Schematic} schematic
 * @returns {[keys: string[], button: string | null, action: () => void][]}
 */
function commands(session, waveforms, schematic) {
  const { circuit, recording } = session;
  /** @type {(signals: Signal[], direction: 1 | -1) => void} */
  const step = (signals, direction) => session.setTime(recording.nextChange(signals, session.time, direction) ?? session.time);
  const shown = () => [...waveforms.signals(), ...schematic.signals()];
  const selected = () => (session.selected === null ? shown() : [session.selected]);
  const nextSample = () => {
    const samples = [session.cycle, session.cycle + 1].flatMap((cycle) => recording.stopsOf(cycle));
    session.setTime(samples.find((sample) => sample > session.time) ?? session.time);
  };
  const nextFinding = (/** @type {1 | -1} */ direction) => {
    const { findings } = circuit.data;
    const finding = findings[session.finding ? findings.indexOf(session.finding) + direction : 0];
    showTab("findings");
    if (finding) session.openFinding(finding);
  };
  /** @type {(action: (signal: Signal) => void) => () => void} */
  const withSelected = (action) => () => session.selected !== null && action(session.selected);
  const { dataset } = byId("viewer");
  return [
    [["ArrowLeft"], "previous", () => step(shown(), -1)],
    [["ArrowRight"], "next", () => step(shown(), 1)],
    [["Shift+ArrowLeft"], null, () => step(selected(), -1)],
    [["Shift+ArrowRight"], null, () => step(selected(), 1)],
    [["["], "previous-cycle", () => session.goToCycle(session.cycle - 1)],
    [["]"], "next-cycle", () => session.goToCycle(session.cycle + 1)],
    [["s"], null, nextSample],
    [["p"], null, () => nextFinding(-1)],
    [["n"], null, () => nextFinding(1)],
    [["k"], "play", player(session)],
    [["+", "="], "zoom-in", () => session.zoom(0.5)],
    [["-"], "zoom-out", () => session.zoom(2)],
    [["0"], "zoom-all", () => session.setScreen(0, recording.length)],
    [["1"], null, () => session.cycle >= 0 && session.frame(session.cycle)],
    [["z"], "enlarge", () => schematic.panZoom.zoom(1.5)],
    [["x"], "fit", () => schematic.panZoom.fit("whole")],
    [["u"], "up", () => session.goUp()],
    [["d"], null, withSelected((signal) => session.openDriverOf(signal))],
    [["a"], null, withSelected((signal) => session.add([{ signal, label: seenFrom(circuit.top, circuit.names[signal]) }]))],
    [["v"], "panes", () => (dataset.panes = PANES[(PANES.indexOf(dataset.panes ?? "both") + 1) % PANES.length])],
    [["l"], null, () => /** @type {HTMLElement} */ (document.querySelector(".list:not([hidden])")).focus()],
    [["g"], null, () => byId("schematic").focus()],
    [["w"], null, () => byId("waveforms").focus()],
    [["t"], null, () => byId("time").focus()],
    [["c"], null, () => byId("cycle").focus()],
    [["/"], null, () => byId("search").focus()],
    [["?"], "keys", () => /** @type {HTMLDialogElement} */ (byId("help")).showModal()],
  ];
}

/**
 * @param {Session} session
 * @param {Waveforms} waveforms
 * @param {Schematic} schematic
 */
export function wireControls(session, waveforms, schematic) {
  wireTimeBoxes(session);
  wireSearch(session);
  const all = commands(session, waveforms, schematic);
  for (const [, button, action] of all) if (button) byId(button).addEventListener("click", action);
  addEventListener("keydown", (event) => {
    const { target, key } = event;
    const isTyping = target instanceof HTMLInputElement && target.type !== "range";
    // Many keyboards need AltGr, which reports as Ctrl with Alt, for a bracket.
    if (isTyping || event.metaKey || event.ctrlKey !== event.altKey || byId("help").hasAttribute("open")) return;
    const name = key.length === 1 ? key.toLowerCase() : `${event.shiftKey ? "Shift+" : ""}${key}`;
    const command = all.find(([keys]) => keys.includes(name));
    if (!command) return;
    event.preventDefault();
    command[2]();
  });
}
