// In words and figures: the finding, the row, the selected element, and what the open scope has stored.

/** @import { Signal } from "./types.js" */
/** @import { Session } from "./session.js" */
import { isUnder, leafOf, seenFrom } from "./circuit.js";
import { byId, link, make } from "./dom.js";
import { findingHeading, rowAt } from "./lists.js";
import { timeText } from "./times.js";

const MOST_LINKS = 30;
const MOST_STORES = 16;

/** @type {(name: string, value: string) => HTMLElement} */
const field = (name, value) => make("span", "field", make("span", "hint", `${name} `), value);

/** @param {Session} session */
function describeFinding({ finding, recording, circuit }) {
  if (!finding) return [];
  const parts = [findingHeading(finding), make("p", "", finding.what)];
  if (finding.advice) parts.push(make("p", "hint", `Try: ${finding.advice}`));
  if (recording.holds(recording.timeOf(finding.time))) return parts;
  const [noun, number] = finding.during.split(" ");
  const option = noun === circuit.data.noun ? `--cycle ${number}` : `--from ${finding.time}ps`;
  return [...parts, make("p", "remark doubt", `That moment is outside this page. To see it, run the command again with ${option}.`)];
}

/** @param {Session} session */
function describeRow(session) {
  const { circuit, recording, cycle } = session;
  const row = rowAt(session);
  if (row?.[0] !== cycle) return [];
  const fields = row[1].map((cell, i) => field(circuit.data.columns[i].name, cell));
  const parts = [make("p", "fields", ...fields)];
  const focus = recording.focusOf(cycle);
  if (focus === null) return parts;
  const home = circuit.homeOf(focus);
  const name = seenFrom(circuit.top, home === circuit.top ? circuit.names[focus] : home.name);
  return [...parts, make("p", "", make("span", "hint", "at work "), link(name, () => session.openDriverOf(focus)))];
}

/** @param {Session} session */
function describeSelection(session) {
  const { circuit, selected, scope } = session;
  if (selected === null) return [];
  const name = circuit.names[selected];
  /** @type {(heading: string, signals: Signal[]) => HTMLElement[]} */
  const links = (heading, signals) => {
    const each = signals.slice(0, MOST_LINKS).map((signal) => link(seenFrom(scope, circuit.names[signal]), () => session.openDriverOf(signal)));
    const more = signals.length > MOST_LINKS ? `and ${signals.length - MOST_LINKS} more` : "";
    return signals.length === 0 ? [] : [make("p", "fields", make("span", "hint", heading), ...each, more)];
  };
  const about = make("p", "fields", make("b", "", circuit.kindOf(selected)));
  if (circuit.inputsOf(selected).length > 0) about.append(field("delay", timeText(BigInt(circuit.delayOf(selected)))));
  about.append(link("keep in view", () => session.add([{ signal: selected, label: seenFrom(circuit.top, name) }]), "Key A"));
  return [
    make("p", "", link(name, () => session.openDriverOf(selected), "Open the part that drives it (D)")),
    about,
    ...links("inputs", circuit.inputsOf(selected)),
    ...links("read by", circuit.readersOf(selected)),
  ];
}

/**
 * What remembers within the scope, or at its outputs. In a large scope, only its own elements.
 * @param {Session} session
 */
function storesOf({ circuit, scope, selected }) {
  const isInside = (/** @type {Signal} */ net) => isUnder(scope, circuit.names[net]);
  const near = circuit.data.stores.filter(([net]) => isInside(net) || isInside(circuit.inputsOf(net)[0]));
  if (near.length <= MOST_STORES) return near;
  const own = near.filter(([net]) => circuit.homeOf(net) === scope);
  return own.length <= MOST_STORES ? own : near.filter(([net]) => net === selected);
}

/** @param {Session} session */
function describeStores(session) {
  const { circuit, recording, cycle } = session;
  const stores = storesOf(session);
  if (stores.length === 0) return [];
  const { from, to } = cycle < 0 ? { from: 0, to: 0 } : recording.spanOf(cycle);
  const fields = stores.map(([net, what, suffix, signal]) => {
    const before = recording.textAt(signal, from);
    const after = recording.holds(to) ? recording.textAt(signal, to) : "?";
    const element = field(`${leafOf(circuit.names[net])} ${what}`.trim(), (before === after ? before : `${before}→${after}`) + suffix);
    element.classList.toggle("changed", before !== after);
    return Object.assign(element, { title: circuit.names[net] });
  });
  const when = cycle < 0 ? "at rest" : `in ${circuit.data.noun} ${recording.numberOf(cycle)}`;
  return [make("b", "", `Stored ${when}:`), ...fields];
}

/** @param {Session} session */
export function buildInspector(session) {
  /** @type {(id: string, parts: HTMLElement[]) => void} */
  const fill = (id, parts) => {
    const hadFocus = byId(id).contains(document.activeElement);
    byId(id).replaceChildren(...parts);
    if (hadFocus) byId(id).querySelector("button")?.focus();
  };
  let shownCycle = NaN;
  session.on(["finding"], () => fill("about-finding", describeFinding(session)));
  session.on(["selection"], () => {
    fill("about-selection", describeSelection(session));
    fill("stored", describeStores(session));
  });
  session.on(["time"], () => {
    if (shownCycle === session.cycle) return;
    shownCycle = session.cycle;
    fill("about-row", describeRow(session));
    fill("stored", describeStores(session));
  });
}
