// Times as people read and type them. A run can outlast a Number's whole picoseconds, so these are BigInts.

/** @type {Record<string, number>} */
const UNIT_DECIMALS = { ps: 0, ns: 3, us: 6, µs: 6, μs: 6, ms: 9, s: 12 };

/**
 * As the terminal gives it.
 * @param {bigint} picoseconds
 */
export function timeText(picoseconds) {
  const fraction = String(picoseconds % 1000n).padStart(3, "0").replace(/0+$/, "");
  return `${picoseconds / 1000n}${fraction && "."}${fraction} ns`;
}

/**
 * Null unless it is whole picoseconds. Without a unit it is in nanoseconds, like all that the page shows.
 * @param {string} text
 */
export function parseTime(text) {
  // 1,500 could be a thousand and a half, or one and a half.
  if (/^\s*[1-9]\d{0,2},\d{3}(?!\d)/.test(text)) return null;
  const match = /^(?=[.,]?\d)(\d*)(?:[.,](\d*?)0*)?\s*([pnuµμm]?s)?$/.exec(text.trim().toLowerCase());
  if (!match) return null;
  const [, whole, fraction = "", unit = "ns"] = match;
  return fraction.length > UNIT_DECIMALS[unit] ? null : BigInt(whole + fraction.padEnd(UNIT_DECIMALS[unit], "0"));
}
