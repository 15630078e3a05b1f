/** @import { Signal } from "./types.js" */
/** @import { Circuit, Scope } from "./circuit.js" */
import { seenFrom } from "./circuit.js";
import { makeSvg } from "./dom.js";

const MOST_IN_COLUMN = 9;
const LEVELS_UPSTREAM = 3;
const NODE = { width: 140, height: 22, across: 190, down: 38 };
const LONGEST_LABEL = 19;

/**
 * For a scope that is too large to draw: one element, what feeds it, and what reads it. It has the
 * classes of a drawing from Graphviz.
 * @param {Circuit} circuit
 * @param {Scope} scope
 * @param {Signal} centre
 */
export function drawCone(circuit, scope, centre) {
  const seen = new Set([centre]);
  const unseen = (/** @type {Signal[]} */ signals) => [...new Set(signals)].filter((signal) => !seen.has(signal));
  const columns = [[centre]];
  for (let level = 0; level < LEVELS_UPSTREAM; ++level) {
    const inputs = unseen(columns[0].slice(0, MOST_IN_COLUMN).flatMap((signal) => circuit.inputsOf(signal)));
    if (inputs.length === 0) break;
    for (const signal of inputs) seen.add(signal);
    columns.unshift(inputs);
  }
  columns.push(unseen(circuit.readersOf(centre)));

  const rows = Math.max(...columns.map((column) => Math.min(column.length, MOST_IN_COLUMN + 1)));
  const svg = makeSvg("svg", { viewBox: `0 0 ${columns.length * NODE.across} ${rows * NODE.down + 10}`, "font-size": 12 });
  /** @type {Map<Signal, {x: number, y: number}>} */
  const places = new Map();
  columns.forEach((column, i) => {
    const x = i * NODE.across + (NODE.across - NODE.width) / 2;
    const top = 18 + ((rows - Math.min(column.length, MOST_IN_COLUMN + 1)) * NODE.down) / 2;
    column.slice(0, MOST_IN_COLUMN).forEach((signal, row) => places.set(signal, { x, y: top + row * NODE.down }));
    if (column.length <= MOST_IN_COLUMN) return;
    svg.append(makeSvg("text", { x, y: top + MOST_IN_COLUMN * NODE.down + 10 }, `and ${column.length - MOST_IN_COLUMN} more`));
  });

  const nets = [...places.keys()];
  for (const [signal, to] of places) {
    for (const input of circuit.inputsOf(signal)) {
      const from = places.get(input);
      if (!from) continue;
      const [x, y, endY] = [from.x + NODE.width, from.y + NODE.height / 2, to.y + NODE.height / 2];
      const d = `M${x} ${y}C${x + 30} ${y} ${to.x - 30} ${endY} ${to.x} ${endY}`;
      svg.prepend(makeSvg("g", { class: `edge net${nets.indexOf(input)}` }, makeSvg("title", {}), makeSvg("path", { d, fill: "none" })));
    }
    const kind = circuit.kindOf(signal);
    const room = LONGEST_LABEL - kind.length;
    const name = seenFrom(scope, circuit.names[signal]);
    const d = `M${to.x} ${to.y}h${NODE.width}v${NODE.height}h${-NODE.width}z`;
    svg.append(
      makeSvg(
        "g",
        { class: `node net${nets.indexOf(signal)}` },
        makeSvg("title", {}),
        makeSvg("path", { d, fill: "white", stroke: "#52606d" }),
        makeSvg(
          "text",
          { x: to.x + 5, y: to.y + 15 },
          makeSvg("tspan", { "font-weight": "bold" }, `${kind} `),
          name.length > room ? `…${name.slice(1 - room)}` : name,
        ),
      ),
    );
  }
  return { svg, nets };
}
