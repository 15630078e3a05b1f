/** @import { Signal, Trace, TraceGroup } from "./types.js" */
/** @import { Circuit, Scope } from "./circuit.js" */
/** @import { Session } from "./session.js" */
import { leafOf, seenFrom } from "./circuit.js";

const MOST_TRACES_IN_GROUP = 100;
const MOST_GROUPS = 40;

/** @type {(ports: [string, Signal][]) => Trace[]} */
const portTraces = (ports) => ports.map(([label, signal]) => ({ signal, label }));

/**
 * @param {Circuit} circuit
 * @param {Scope} scope
 * @returns {TraceGroup}
 */
function ownGroup(circuit, scope) {
  const caption = circuit.data.captions[scope.name];
  return {
    title: leafOf(scope.name) + (caption && caption !== leafOf(scope.name) ? `: ${caption}` : ""),
    traces: scope.signals
      .filter((signal) => circuit.kindOf(signal) !== "INPUT")
      .map((signal) => ({ signal, label: leafOf(circuit.names[signal]) })),
    ownScales: true,
  };
}

/**
 * What the schematic shows: the ports, the outputs of the boxes, and the elements.
 * @param {Circuit} circuit
 * @param {Scope} scope
 * @returns {TraceGroup[]}
 */
function groupsOfNets(circuit, scope) {
  const outputsOfBoxes = scope.children
    .filter((child) => child.children.length > 0)
    .flatMap((box) => circuit.outputsOf(box).map(([port, signal]) => ({ signal, label: `${leafOf(box.name)}.${port}` })));
  return [
    { title: `${leafOf(scope.name)}: ports`, traces: portTraces(scope.ports) },
    { title: "outputs of its parts", traces: outputsOfBoxes },
    ownGroup(circuit, scope),
    ...scope.children.filter((child) => child.children.length === 0).map((child) => ownGroup(circuit, child)),
  ];
}

/**
 * @param {Circuit} circuit
 * @param {Scope} scope
 * @returns {TraceGroup[]}
 */
const groupsOfTracks = (circuit, scope) => [
  ownGroup(circuit, scope),
  ...scope.children.flatMap((child) => groupsOfTracks(circuit, child)),
];

/**
 * The waveforms for where the reader is, from the top.
 * @param {Session} session
 * @returns {TraceGroup[]}
 */
export function traceGroupsFor({ circuit, scope, probed, added }) {
  /** @type {TraceGroup[]} */
  const groups = [
    { title: "", traces: circuit.labels.map((signal) => ({ signal, label: leafOf(circuit.names[signal]) })) },
    { title: "added", traces: added, ownScales: true },
  ];
  if (probed !== null && circuit.hasNets) {
    const pins = [...new Set([probed, ...circuit.inputsOf(probed)])];
    const traces = pins.map((signal) => ({ signal, label: seenFrom(scope, circuit.names[signal]) }));
    groups.push({ title: `${traces[0].label}${pins.length > 1 ? ", and its inputs" : ""}`, traces });
  }
  if (circuit.hasNets) groups.push(...groupsOfNets(circuit, scope));
  else groups.push(...(scope === circuit.top ? circuit.data.layout : groupsOfTracks(circuit, scope)));

  const shown = groups.filter(({ traces }) => traces.length > 0).slice(0, MOST_GROUPS);
  if (circuit.data.outputs.length > 0 && (scope !== circuit.top || scope.ports.length > MOST_TRACES_IN_GROUP)) {
    shown.push({ title: `${circuit.top.name}: outputs`, traces: portTraces(circuit.data.outputs) });
  }
  return shown.map((group) => {
    if (group.traces.length <= MOST_TRACES_IN_GROUP) return group;
    const title = `${group.title}, the first ${MOST_TRACES_IN_GROUP} of ${group.traces.length}; add others by name`;
    return { ...group, title, traces: group.traces.slice(0, MOST_TRACES_IN_GROUP) };
  });
}
