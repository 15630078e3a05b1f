// The three lists beside the viewer: rows, findings and parts.

/** @import { Finding, Signal } from "./types.js" */
/** @import { Scope } from "./circuit.js" */
/** @import { Session } from "./session.js" */
import { leafOf } from "./circuit.js";
import { byId, clamp, inputById, make } from "./dom.js";
import { PagedList } from "./paged_list.js";
import { timeText } from "./times.js";

const MOST_ON_A_PAGE = 500;
const MOST_CELLS_ON_A_PAGE = 12000;
const TABS = ["rows", "findings", "parts"];

/** @param {string} chosen */
export function showTab(chosen) {
  for (const tab of TABS) {
    byId(`${tab}-tab`).setAttribute("aria-selected", String(tab === chosen));
    byId(tab).hidden = tab !== chosen;
  }
}

/**
 * Keeps a list to the items that hold every word in the filter box.
 * @template Item
 * @param {PagedList<Item>} list
 * @param {Item[]} items
 * @param {(item: Item) => string} textOf
 */
function filter(list, items, textOf) {
  const words = inputById("filter").value.toLowerCase().split(/\s+/).filter(Boolean);
  const fits = (/** @type {string} */ text) => words.every((word) => text.includes(word));
  list.setItems(words.length === 0 ? items : items.filter((item) => fits(textOf(item).toLowerCase())));
}

/**
 * The row of a cycle, or if it has none, the next.
 * @param {Session} session
 */
export const rowAt = ({ recording, cycle }) => recording.rows.find((row) => row[0] >= cycle);

/** @param {Session} session */
function listRows(session) {
  const { circuit, recording } = session;
  const { columns, findings } = circuit.data;
  // Words tell rows apart sooner than figures do, and the pane is narrow.
  const order = [...columns.keys()].sort((a, b) => Number(b === 0 || columns[b].isText) - Number(a === 0 || columns[a].isText));
  const failing = new Set(
    findings
      .filter(({ role, time }) => role === "fail" && recording.holds(recording.timeOf(time)))
      // One that is found as a cycle ends belongs to that cycle.
      .map(({ time }) => recording.cycleAt(recording.timeOf(time) - 1)),
  );
  const body = make("tbody");
  byId("rows").append(make("table", "", make("thead", "", make("tr", "", ...order.map((i) => make("th", "", columns[i].name)))), body));
  const pageSize = clamp(Math.floor(MOST_CELLS_ON_A_PAGE / columns.length), 20, MOST_ON_A_PAGE);
  /** @type {PagedList<[number, string[]]>} */
  const list = new PagedList(byId("rows"), body, pageSize, ([cycle, cells]) => {
    const row = make("tr", failing.has(cycle) ? "fail" : "", ...order.map((i) => make("td", "", cells[i])));
    return Object.assign(row, { onclick: () => session.openCycle(cycle) });
  });
  let shownCycle = NaN;
  session.on(["time"], () => {
    if (shownCycle !== session.cycle) list.setCurrent(rowAt(session));
    shownCycle = session.cycle;
  });
  byId("rows-tab").addEventListener("click", () => list.setCurrent(rowAt(session)));
  return () => filter(list, recording.rows, ([, cells]) => cells.join(" "));
}

/** @param {Finding} finding */
export function findingHeading({ role, kind, colour, count, time, during }) {
  const swatch = make("i", "swatch");
  swatch.style.background = colour;
  const repeats = count > 1 ? `, ${count} times` : "";
  const when = make("span", "when", `${timeText(BigInt(time))}${during && ` (${during})`}`);
  return make("div", "", make("span", `role ${role}`, role), " ", role === "fail" ? swatch : "", make("b", "", kind), `${repeats} `, when);
}

/** @param {Session} session */
function listFindings(session) {
  const { findings } = session.circuit.data;
  const body = byId("findings").appendChild(make("div"));
  /** @type {PagedList<Finding>} */
  const list = new PagedList(byId("findings"), body, MOST_ON_A_PAGE, (finding) => {
    const item = make("div", "finding", findingHeading(finding), make("div", "element", finding.element));
    return Object.assign(item, { onclick: () => session.openFinding(finding), role: "button" });
  });
  session.on(["finding"], () => list.setCurrent(session.finding ?? undefined));
  return () => filter(list, findings, ({ role, kind, during, element }) => `${role} ${kind} ${during} ${element}`);
}

/** @param {Session} session */
function listParts(session) {
  const { circuit } = session;
  const nameOf = (/** @type {Scope | Signal} */ part) => leafOf(typeof part === "number" ? circuit.names[part] : part.name);
  const body = byId("parts").appendChild(make("div"));
  /** @type {PagedList<Scope | Signal>} */
  const list = new PagedList(byId("parts"), body, MOST_ON_A_PAGE, (part) => {
    const isSignal = typeof part === "number";
    const arrow = part === session.scope.parent ? "↑ " : "▸ ";
    const about = isSignal ? circuit.kindOf(part) : (circuit.data.captions[part.name] ?? "");
    const item = make("div", "part", isSignal ? nameOf(part) : make("b", "", arrow + nameOf(part)), make("span", "hint", about));
    return Object.assign(item, { onclick: () => (isSignal ? session.probe(part) : session.open(part)), role: "button" });
  });
  const refresh = () => {
    const { parent, children, signals } = session.scope;
    filter(list, [...(parent ? [parent] : []), ...children, ...signals], nameOf);
  };
  session.on(["scope"], refresh);
  session.on(["selection"], () => list.setCurrent(session.selected ?? undefined));
  return refresh;
}

/** @param {Session} session */
export function buildLists(session) {
  const { noun, findings } = session.circuit.data;
  byId("rows-tab").textContent = `${noun[0].toUpperCase()}${noun.slice(1)}s`;
  // The verdict counts no note as a finding.
  const notes = findings.filter(({ role }) => role === "note").length;
  const others = findings.length - notes;
  byId("findings-tab").textContent = others === 0 && notes > 0 ? `Notes (${notes})` : `Findings (${others})${notes > 0 ? ", notes" : ""}`;
  for (const tab of TABS) byId(`${tab}-tab`).addEventListener("click", () => showTab(tab));
  showTab(others > 0 ? "findings" : "rows");
  for (const refresh of [listRows(session), listFindings(session), listParts(session)]) {
    byId("filter").addEventListener("input", refresh);
    refresh();
  }
}
