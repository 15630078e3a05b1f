/** @import { Signal } from "./types.js" */
/** @import { Scope } from "./circuit.js" */
/** @import { Session } from "./session.js" */
import { isUnder, leafOf } from "./circuit.js";
import { drawCone } from "./cone.js";
import { byId, link, make, makeSvg, reveal, walkByKeys } from "./dom.js";
import { PanZoom } from "./pan_zoom.js";
import { colourOf } from "./trace_painter.js";

const MOST_SHORTCUTS = 24;

/**
 * Whether a box of a machine's block diagram stands for a scope. "cell x12" stands for all twelve.
 * @param {string} box
 * @param {string} scope
 */
function standsFor(box, scope) {
  const parts = scope.split(".");
  const stems = box.split(".").map((part) => ({ part, stem: /^(.*) x\d+$/.exec(part)?.[1] }));
  return stems.length === parts.length && stems.every(({ part, stem }, i) => part === parts[i] || stem === parts[i].replace(/[\d_]+$/, ""));
}

/** The open scope's drawing, with each wire coloured by its value. */
export class Schematic {
  #session;
  #pane = byId("schematic");
  panZoom = new PanZoom(this.#pane);
  /** @type {{group: SVGGElement, signal: Signal, tag: Element | null}[]} */
  #symbols = [];
  /** @type {{group: SVGGElement, scopes: Scope[]}[]} */
  #boxes = [];
  /** @type {Scope | Signal | null} What is drawn: a scope, or the cone around a net. */
  #subject = null;
  /** @type {{button: HTMLElement, outputs: Signal[]}[]} To the boxes, which may be off screen. */
  #shortcuts = [];

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
    session.on(["scope"], () => this.#showPath());
    session.on(["selection"], () => this.#draw());
    session.on(["time", "selection"], () => this.#showValues());
    walkByKeys(this.#pane, ".node[tabindex]");
  }

  signals() {
    return this.#symbols.map(({ signal }) => signal);
  }

  #showPath() {
    const session = this.#session;
    const steps = [];
    for (let scope = /** @type {Scope | null} */ (session.scope); scope; scope = scope.parent) {
      const target = scope;
      steps.unshift(link(leafOf(scope.name), () => session.open(target)));
    }
    steps.at(-1)?.setAttribute("aria-current", "location");
    const hadFocus = document.activeElement?.closest("#path, #inside");
    byId("path").replaceChildren(...steps, make("span", "hint", session.circuit.data.captions[session.scope.name] ?? ""));
    const boxes = session.scope.children.filter((child) => child.children.length > 0 && session.circuit.hasNets);
    this.#shortcuts = (boxes.length > MOST_SHORTCUTS ? [] : boxes).map((box) => ({
      button: link(leafOf(box.name), () => session.open(box), "In bold while an output is above 0"),
      outputs: session.circuit.outputsOf(box).map(([, net]) => net),
    }));
    byId("inside").replaceChildren(...this.#shortcuts.map(({ button }) => button));
    if (hadFocus) steps.at(-1)?.focus();
  }

  /** @returns {Scope | Signal} */
  #wanted() {
    const { circuit, scope, selected } = this.#session;
    if (!circuit.hasNets) return circuit.top;
    if (circuit.sheetOf(scope).instance) return circuit.sheetOf(scope);
    const hasDepth = (/** @type {Signal} */ net) => circuit.inputsOf(net).some((input) => circuit.inputsOf(input).length > 0);
    return selected ?? circuit.outputsOf(scope).findLast(([, net]) => hasDepth(net))?.[1] ?? circuit.names.findLastIndex((name) => isUnder(scope, name));
  }

  #draw() {
    const { circuit, scope } = this.#session;
    const subject = this.#wanted();
    if (subject !== this.#subject) {
      this.#subject = subject;
      this.#symbols = [];
      this.#boxes = [];
      byId("undrawn").hidden = typeof subject !== "number";
      if (typeof subject === "number") {
        const { svg, nets } = drawCone(circuit, scope, subject);
        this.#pane.replaceChildren(svg);
        this.#wire(nets, []);
      } else {
        // Graphviz wrote this markup, and escaped the names in it.
        this.#pane.innerHTML = circuit.data.drawings[subject.instance?.drawing ?? 0];
        if (subject.instance) this.#wire(subject.instance.nets, subject.instance.boxes);
        else this.#wireBlocks();
        for (const title of this.#pane.querySelectorAll(".graph > title")) title.remove();
      }
      this.panZoom.fit("legible");
      this.#pane.scrollTo((this.#pane.scrollWidth - this.#pane.clientWidth) / 2, (this.#pane.scrollHeight - this.#pane.clientHeight) / 2);
    }
    this.#mark();
  }

  /** @param {string} selector */
  #groups(selector) {
    return /** @type {SVGGElement[]} */ ([...this.#pane.querySelectorAll(selector)]);
  }

  /**
   * @param {SVGGElement} group
   * @param {Scope[]} scopes
   */
  #addBox(group, scopes) {
    this.#boxes.push({ group, scopes });
    group.querySelector("title")?.replaceChildren(scopes[0].name);
    group.addEventListener("click", () => this.#session.open(scopes[0]));
    Object.assign(group, { tabIndex: -1, role: "button" }).classList.add("opens");
  }

  /**
   * @param {Signal[]} nets
   * @param {string[]} boxes
   */
  #wire(nets, boxes) {
    const session = this.#session;
    for (const title of this.#pane.querySelectorAll(".cluster > title")) title.remove();
    // All are measured before any is changed, or each would cost a layout.
    const outlines = new Map(this.#groups(".node").map((node) => [node, node.getBBox()]));
    for (const group of this.#groups(".node, .edge")) {
      const [, type, position] = /\b(net|box)(\d+)/.exec(group.classList.value) ?? [];
      if (type === "box") {
        this.#addBox(group, [session.circuit.scopes.get(boxes[Number(position)]) ?? session.scope]);
        continue;
      }
      const signal = nets[Number(position)];
      let tag = null;
      const outline = outlines.get(group);
      if (outline) {
        const { x, y, width } = outline;
        tag = group.appendChild(makeSvg("text", { class: "tag", x: x + width / 2, y: y - 3 }));
        Object.assign(group, { tabIndex: -1, role: "button" });
      }
      group.dataset.name = session.circuit.names[signal];
      group.addEventListener("click", () => session.probe(signal));
      group.addEventListener("dblclick", () => session.openDriverOf(signal));
      this.#symbols.push({ group, signal, tag });
    }
  }

  #wireBlocks() {
    const { circuit } = this.#session;
    const scopes = [...circuit.scopes.values()];
    for (const group of this.#groups(".node, .cluster")) {
      const box = group.querySelector("title")?.textContent?.replace(/^cluster /, "") ?? "";
      const modules = scopes.filter(({ name }) => standsFor(box, name));
      if (modules.length > 0) this.#addBox(group, modules);
    }
    for (const title of this.#pane.querySelectorAll(".edge > title")) title.remove();
  }

  #mark() {
    const { circuit, scope, selected, cameFrom } = this.#session;
    const owner = selected === null || circuit.hasNets ? scope : circuit.homeOf(selected);
    /** @type {(box: Scope) => boolean} */
    const isMarked = (box) => box === owner || (circuit.hasNets && selected === null && isUnder(box, `${cameFrom.name}.`));
    for (const { group, signal } of this.#symbols) group.classList.toggle("current", signal === selected);
    for (const { group, scopes } of this.#boxes) group.classList.toggle("current", scopes.some(isMarked));
    const marked = this.#pane.querySelector(".node.current, .cluster.current");
    if (marked) reveal(this.#pane, marked);
  }

  #showValues() {
    const { circuit, recording, time } = this.#session;
    for (const { group, signal, tag } of this.#symbols) {
      const text = recording.textAt(signal, time);
      group.style.setProperty("--colour", colourOf(Number(text)));
      group.classList.toggle("live", text !== "0");
      group.querySelector("title")?.replaceChildren(`${circuit.names[signal]} = ${text}`);
      tag?.replaceChildren(text === "0" ? "" : text);
    }
    for (const { button, outputs } of this.#shortcuts) {
      button.classList.toggle("live", outputs.some((net) => recording.textAt(net, time) !== "0"));
    }
    // A block diagram has no values, so it shows which modules have just changed an output.
    const changesNow = (/** @type {Signal} */ signal) => recording.nextChange([signal], time - 1, 1) === time;
    for (const { group, scopes } of circuit.hasNets ? [] : this.#boxes) {
      group.classList.toggle("changing", scopes.some(({ signals }) => signals.some(changesNow)));
    }
  }
}
