// The data of a page, as page_data.cpp writes it. Only the type checker reads this file.

/**
 * A net, or a track numbered on from the last net.
 * @typedef {number} Signal
 */

/**
 * Picoseconds from the start of the page's window.
 * @typedef {number} Time
 */

/** @typedef {{from: Time, to: Time}} Span */
/** @typedef {{signal: Signal, label: string, asText?: boolean}} Trace */
/** @typedef {{title: string, traces: Trace[], ownScales?: boolean}} TraceGroup */

/**
 * @typedef {object} Finding
 * @property {"fail" | "undecided" | "note"} role
 * @property {string} kind
 * @property {string} colour
 * @property {string} time Picoseconds from the start of the run.
 * @property {string} during
 * @property {string} element
 * @property {Signal | null} net
 * @property {string} what
 * @property {string} advice
 * @property {number} count
 */

/**
 * A scope's use of a drawing, whose classes `netN` and `boxN` are positions in these lists.
 * @typedef {{scope: string, drawing: number, nets: Signal[], boxes: string[]}} Instance
 */

/**
 * Inputs, `portNets` and the nets of instances arrive as steps, and Circuit adds those up.
 * @typedef {object} CircuitData
 * @property {string} noun What a cycle is called.
 * @property {string} scope The one to open on, or empty.
 * @property {number} screenful
 * @property {[name: string, kind: string, delay: number, inputs: Signal[]][]} nets
 * @property {string[]} ports
 * @property {Signal[]} portNets
 * @property {[name: string, net: Signal][]} outputs
 * @property {{name: string, isLabel: boolean, isText: boolean}[]} tracks
 * @property {[net: Signal, what: string, suffix: string, signal: Signal][]} stores
 * @property {Record<string, string>} captions
 * @property {string[]} drawings SVG. A machine without nets has just its block diagram.
 * @property {Instance[]} instances
 * @property {TraceGroup[]} layout What such a machine shows first.
 * @property {{name: string, isText: boolean}[]} columns
 * @property {Finding[]} findings In time order.
 */

/**
 * @typedef {object} WindowData
 * @property {string} origin Picoseconds from the start of the run.
 * @property {Time} length
 * @property {number} firstCycle
 * @property {Time} firstStart
 * @property {number[]} cycleLengths
 * @property {(Signal | null)[]} focuses
 * @property {number[][]} samples From the start of each cycle.
 * @property {[cycle: number, cells: string[]][]} rows
 * @property {{net: Signal, time: Time} | null} highlight
 * @property {string[]} texts
 */

export {};
