/** @import { CircuitData, Finding, Instance, Signal } from "./types.js" */

/**
 * @typedef {object} Scope
 * @property {string} name
 * @property {Scope | null} parent
 * @property {Scope[]} children
 * @property {Signal[]} signals Its own, and not its children's.
 * @property {[name: string, net: Signal][]} ports
 * @property {Instance} [instance]
 */

/** @param {string} name */
export const leafOf = (name) => name.slice(name.lastIndexOf(".") + 1);

/** @param {string} name */
const pathOf = (name) => name.slice(0, Math.max(0, name.lastIndexOf(".")));

/** @type {(scope: Scope, name: string) => boolean} */
export const isUnder = (scope, name) => name.startsWith(`${scope.name}.`);

/**
 * A name without the scopes that it shares with `scope`.
 * @param {Scope | null} scope
 * @param {string} name
 * @returns {string}
 */
export function seenFrom(scope, name) {
  if (scope === null) return name;
  return isUnder(scope, name) ? name.slice(scope.name.length + 1) : seenFrom(scope.parent, name);
}

/**
 * Turns distances from one net to the next into the nets themselves.
 * @param {number[]} steps
 * @param {Signal} start
 */
function addUp(steps, start = 0) {
  for (let i = 0; i < steps.length; ++i) steps[i] = start += steps[i];
}

/** The names, the hierarchy and the wiring. */
export class Circuit {
  /** @type {Map<string, Scope>} */
  scopes = new Map();
  /** @type {Map<string, Signal>} By every name that a signal has. */
  signals = new Map();
  /** @type {Signal[]} The testbench's own account of the run. */
  labels = [];

  /** @param {CircuitData} data */
  constructor(data) {
    this.data = data;
    data.nets.forEach((net, signal) => addUp(net[3], signal));
    for (const steps of [data.portNets, ...data.instances.map(({ nets }) => nets)]) addUp(steps);
    this.hasNets = data.nets.length > 0;
    this.names = [...data.nets.map(([name]) => name), ...data.tracks.map(({ name }) => name)];
    this.names.forEach((name, signal) => {
      if (data.tracks[signal - data.nets.length]?.isLabel) {
        this.labels.push(signal);
      } else {
        this.signals.set(name, signal);
        this.#scope(pathOf(name)).signals.push(signal);
      }
    });
    data.ports.forEach((name, i) => {
      this.signals.set(name, data.portNets[i]);
      this.#scope(pathOf(name)).ports.push([leafOf(name), data.portNets[i]]);
    });
    for (const instance of data.instances) this.#scope(instance.scope).instance = instance;
    this.top = this.#scope(this.names[0].split(".")[0]);
  }

  /**
   * @param {string} name
   * @returns {Scope}
   */
  #scope(name) {
    let scope = this.scopes.get(name);
    if (scope) return scope;
    const parent = name.includes(".") ? this.#scope(pathOf(name)) : null;
    scope = { name, parent, children: [], signals: [], ports: [] };
    parent?.children.push(scope);
    this.scopes.set(name, scope);
    return scope;
  }

  /** @param {Signal} signal */
  isText(signal) {
    return this.data.tracks[signal - this.data.nets.length]?.isText ?? false;
  }

  /** @param {Signal} signal */
  kindOf(signal) {
    return this.data.nets[signal]?.[1] ?? "";
  }

  /** @param {Signal} signal */
  delayOf(signal) {
    return this.data.nets[signal]?.[2] ?? 0;
  }

  /** @param {Signal} signal */
  inputsOf(signal) {
    return this.data.nets[signal]?.[3] ?? [];
  }

  /** @param {Signal} signal */
  readersOf(signal) {
    /** @type {Signal[]} */
    const readers = [];
    this.data.nets.forEach((net, reader) => net[3].includes(signal) && readers.push(reader));
    return readers;
  }

  /**
   * The ports that something within it drives.
   * @param {Scope} scope
   */
  outputsOf(scope) {
    return scope.ports.filter(([, net]) => isUnder(scope, this.names[net]) && this.kindOf(net) !== "INPUT");
  }

  /**
   * The scope whose drawing shows this one's elements: itself, or a parent in which it lies opened.
   * @param {Scope} scope
   */
  sheetOf(scope) {
    return !scope.instance && scope.children.length === 0 && scope.parent?.instance ? scope.parent : scope;
  }

  /**
   * Where to see what drives a signal.
   * @param {Signal} signal
   */
  homeOf(signal) {
    return this.sheetOf(this.scopes.get(pathOf(this.names[signal])) ?? this.top);
  }

  /**
   * What a finding names, which is a net or a part. Within a part, it may point to a net too.
   * @param {Finding} finding
   * @returns {{scope: Scope, signal: Signal | null}}
   */
  placeOf({ element, net }) {
    const named = this.signals.get(element);
    if (named !== undefined) return { scope: this.homeOf(named), signal: named };
    const scope = this.scopes.get(element);
    if (scope) return { scope, signal: net !== null && isUnder(scope, this.names[net]) ? net : null };
    return { scope: net === null ? this.top : this.homeOf(net), signal: net };
  }

  /**
   * The full names that a user may mean, the likeliest first. In a pattern, `*` is wild.
   * @param {string} text
   * @param {Scope} here
   * @param {number} most
   * @returns {{names: string[], isSure: boolean}} Not sure if the text is a mere fragment, or an ending of many.
   */
  search(text, here, most) {
    const whole = [text, `${here.name}.${text}`, `${this.top.name}.${text}`].find((name) => this.signals.has(name));
    if (whole) return { names: [whole], isSure: true };
    const all = [...this.signals.keys()];
    /** @param {(name: string) => boolean} fits */
    const nearestFirst = (fits) => {
      const found = all.filter(fits);
      return [...found.filter((name) => isUnder(here, name)), ...found.filter((name) => !isUnder(here, name))];
    };
    if (text.includes("*")) {
      const pieces = text.split(/\*+/).map((piece) => piece.replace(/[^\w]/g, "\\$&"));
      const pattern = new RegExp(`(^|\\.)${pieces.join(".*")}$`);
      return { names: nearestFirst((name) => pattern.test(name)).slice(0, most), isSure: true };
    }
    const endings = nearestFirst((name) => name.endsWith(`.${text}`));
    const near = endings.filter((name) => isUnder(here, name));
    if (endings.length === 1 || near.length === 1) return { names: [endings[0]], isSure: true };
    const fragment = text.toLowerCase();
    const names = endings.length > 0 ? endings : nearestFirst((name) => name.toLowerCase().includes(fragment));
    return { names: names.slice(0, most), isSure: names.length === 1 };
  }
}
