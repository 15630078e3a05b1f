// Runs frogsim, and reads its pages in a browser as a person would: by pointer and keyboard.
// FROGSIM names the program. BROWSER_UNDER_TEST, if it is set, names a Firefox or Chromium to use.

import assert from "node:assert/strict";
import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";

const puppeteer = createRequire(new URL("../../scripts/web/", import.meta.url))("puppeteer-core");
const program = resolve(process.env.FROGSIM ?? "build/frogsim");
const directory = mkdtempSync(join(tmpdir(), "frogsim-"));
let browser;

export const read = (name) => readFileSync(join(directory, name), "utf8");

export function write(name, text) {
  writeFileSync(join(directory, name), text);
  return name;
}

/** Writes x.html, and gives the JSON results. The words of `command` hold no spaces. */
export function frogsim(command) {
  const words = [...command.split(" "), "--report", "x.html", "--format", "json"];
  const { status, stdout, stderr } = spawnSync(program, words, { cwd: directory, encoding: "utf8", maxBuffer: 1e9 });
  assert.notEqual(status, 2, stderr);
  return JSON.parse(stdout);
}

async function launch() {
  const name = process.env.BROWSER_UNDER_TEST ?? "chromium";
  const executablePath = execFileSync("which", [name], { encoding: "utf8" }).trim();
  if (name.includes("firefox")) return puppeteer.launch({ browser: "firefox", executablePath });
  const args = ["--disable-gpu", "--disable-quic", "--disable-component-update"];
  if (process.getuid() === 0) args.push("--no-sandbox"); // It will not start as root otherwise.
  return puppeteer.launch({ executablePath, args, pipe: true });
}

export async function cleanUp() {
  await browser?.close();
  rmSync(directory, { recursive: true });
}

/** Opens x.html on a laptop's screen for `use`. Any error, console message or request fails the test. */
export async function withPage(use) {
  browser ??= await launch();
  const page = await browser.newPage();
  const problems = [];
  page.on("pageerror", (error) => problems.push(error.stack));
  page.on("console", (message) => problems.push(message.text()));
  try {
    await page.setViewport({ width: 1280, height: 800 });
    await page.goto(pathToFileURL(join(directory, "x.html")).href);
    await page.waitForFunction(() => !document.querySelector("[aria-busy]"));
    await use(new Reader(page));
    problems.push(...(await page.evaluate(() => performance.getEntriesByType("resource").map(({ name }) => name))));
  } finally {
    await page.close();
    assert.deepEqual(problems, []);
  }
}

class Reader {
  constructor(page) {
    this.page = page;
  }

  texts = (selector) => this.page.$$eval(selector, (all) => all.map((each) => each.textContent));
  text = async (selector) => (await this.texts(selector)).join(" ");
  click = (selector) => this.page.click(selector);
  time = () => this.page.$eval("#time", (box) => box.value);
  scope = async () => (await this.texts("#path button")).join(".");
  marked = () => this.page.$eval("#schematic .node.current", (node) => node.dataset.name);
  value = async (name) => (await this.texts(`.trace[data-name="${name}"] .value`))[0];

  async press(...keys) {
    for (const key of keys) await this.page.keyboard.press(key);
  }

  /** Types into the box that `key` leads to, and gives its complaint, if it has one. */
  async enter(key, text) {
    await this.press(key);
    await this.page.evaluate((all) => document.execCommand("insertText", false, all), text);
    await this.press("Enter");
    const complaint = await this.page.evaluate(() => document.activeElement.validationMessage ?? "");
    if (complaint) await this.press("Escape");
    return complaint;
  }

  /** The full name and the value of each trace, and of each wire and element that is drawn. */
  values() {
    return this.page.evaluate(() => [
      ...[...document.querySelectorAll("#traces .trace")].map((row) => [row.dataset.name, row.querySelector(".value").textContent]),
      ...[...document.querySelectorAll("#schematic [data-name] title")].map((title) => title.textContent.split(" = ")),
    ]);
  }

  isOnScreen(selector) {
    return this.page.$eval(selector, (element) => {
      const { top, bottom, left, right } = element.getBoundingClientRect();
      return top >= 0 && left >= 0 && bottom > top && bottom <= innerHeight && right <= innerWidth;
    });
  }
}

/** Each name's changes, as [time, value]. Numbers are Numbers. */
export function parseVcd(text) {
  const waves = new Map();
  const byCode = new Map();
  const scopes = [];
  let time = 0;
  for (const line of text.split("\n")) {
    const words = line.split(" ");
    if (words[0] === "$scope") scopes.push(words[2]);
    else if (words[0] === "$upscope") scopes.pop();
    else if (words[0] === "$var") {
      if (!byCode.has(words[3])) byCode.set(words[3], []);
      if (scopes[0] !== "gtkwave") waves.set([...scopes, words[4]].join("."), byCode.get(words[3]));
    } else if (line[0] === "#") time = Number(line.slice(1));
    else if (line[0] === "r") byCode.get(words[1]).push([time, Number(words[0].slice(1))]);
    else if (line[0] === "b") byCode.get(words[1]).push([time, Number(BigInt.asIntN(64, BigInt(`0${words[0]}`)))]);
    else if (line[0] === "s") byCode.get(words[1]).push([time, words[0].slice(1).replace(/\\(\d{3})/g, (_, octal) => String.fromCharCode(parseInt(octal, 8)))]);
    else if (line[0] === "0" || line[0] === "1") byCode.get(line.slice(1)).push([time, Number(line[0])]);
  }
  return waves;
}

export const valueAt = (wave, time) => wave.findLast(([since]) => since <= time)[1];

/** Gives a function that picks from a list, alike in every run. */
export function picker(seed) {
  return (list) => list[(seed = (seed * 48271) % 2147483647) % list.length];
}
