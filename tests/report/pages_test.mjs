import assert from "node:assert/strict";
import { after, test } from "node:test";

import { cleanUp, frogsim, parseVcd, picker, read, valueAt, withPage, write } from "./browser.mjs";

after(cleanUp);

const LEAK = "run chain --set delay.mu=12ns";
const nanoseconds = (picoseconds) => `${picoseconds / 1000} ns`;

/** A machine's reals are shown to 12 digits. A net's have at most 7, and so must be exact. */
async function expectValuesAsInVcd(reader, waves, time) {
  assert.equal(await reader.enter("t", `${time}ps`), "");
  const shown = await reader.values();
  assert.ok(shown.length > 0);
  for (const [name, text] of shown) {
    const expected = valueAt(waves.get(name), time);
    const message = `${name} at ${time} ps`;
    if (typeof expected === "string") assert.equal(text, expected, message);
    else assert.equal(Number(text), Number(expected.toPrecision(12)), message);
  }
}

/** Adds random signals by name, opens what drives each, and compares all in view on both sides of an edge. */
async function compareAtRandom(reader, waves, rounds) {
  const pick = picker(1973);
  const names = [...waves.keys()].filter((name) => waves.get(name).length > 1 && !name.startsWith("testbench."));
  for (let round = 0; round < rounds; ++round) {
    const name = pick(names);
    assert.equal(await reader.enter("/", name), "");
    await reader.press("d");
    const [edge] = pick(waves.get(name).slice(1));
    await expectValuesAsInVcd(reader, waves, edge);
    await expectValuesAsInVcd(reader, waves, edge - 1);
  }
  assert.equal((await reader.texts('.heading button[title^="Remove"]')).length > rounds / 2, true);
}

test("the replay", async (t) => {
  const { rows, dump, simulated_ps: end } = frogsim("run frog --set delay.spread=5% --vcd x.vcd --dump");
  const waves = parseVcd(read("x.vcd"));
  assert.ok(read("x.html").length < 10e6);
  await withPage(async (reader) => {
    await t.test("is whole, and fits one screen", async () => {
      assert.equal((await reader.texts("#rows tbody tr")).length, 250);
      assert.equal(await reader.text(".remark"), "");
      for (const pane of [".verdict", "#rows", "#schematic", "#waveforms"]) assert.ok(await reader.isOnScreen(pane), pane);
    });

    await t.test("gives trial 137's decision, element and waveforms in one click, and the chain in two", async () => {
      await reader.click("#rows tbody tr:nth-child(137) td");
      assert.match(await reader.text("#about-row"), /decision wary.*reason region 3 PM level 3/);
      assert.equal(await reader.scope(), "frog.filter.plane3.pm.chain123.tstar1");
      assert.equal(await reader.value("testbench.decision"), "wary");
      assert.ok(await reader.isOnScreen('.trace[data-name$="tstar1.block7.d"]'));
      await reader.click("#up");
      assert.equal(Number(await reader.value("frog.filter.plane3.pm.chain123.max")), rows[136].alarm);
    });

    await t.test("opens each of 25 trials at an element that is at work, and at the reason if a memory was that", async () => {
      for (const row of rows.filter(({ trial }) => trial % 10 === 0)) {
        await reader.enter("c", String(row.trial));
        const scope = await reader.scope();
        const isInTrial = ([time]) => time >= row.start_ps && time < (rows[row.trial]?.start_ps ?? end);
        assert.ok(waves.get(`${scope}.A1`).some(isInTrial), `trial ${row.trial}: ${scope}`);
        const memory = /region (\d) (\w+) level (\d)/.exec(row.reason);
        if (!memory) continue;
        assert.match(scope, new RegExp(`plane${memory[1]}.${memory[2].toLowerCase()}.chain\\d{${memory[3]}}.tstar`));
        assert.notEqual(await reader.value(`${scope}.block7.d`), "0");
      }
    });

    await t.test("walks down to elements and back, and shows what --dump says that they hold", async () => {
      await reader.enter("t", `${end}ps`);
      const pick = picker(7);
      for (let i = 0; i < 4; ++i) {
        const stored = pick(dump.filter(({ k }) => k > 0));
        await reader.press(..."uuuuu");
        for (const part of stored.element.split(".").slice(1)) {
          const position = (await reader.texts("#inside button")).indexOf(part);
          await reader.click(`#inside button:nth-child(${position + 1})`);
        }
        assert.equal(await reader.scope(), stored.element);
        const now = (await reader.texts("#stored .field")).map((field) => field.replace(/\S+→/, ""));
        for (const field of [`mem3 ${stored.mem3}`, `t ${stored.t_stored}`, `t k ${stored.k} of ${stored.n}`]) assert.ok(now.includes(field), `${field} in ${now}`);
        assert.ok(now.at(-1).endsWith(`steps ${stored.decay_steps}`));
      }
    });

    await t.test("shows what the VCD holds", () => compareAtRandom(reader, waves, 12));
  });
});

for (const machine of ["rat", "art2", "hclsa", "clavier --set clavier.cycles=600"]) {
  test(`${machine} has its plot first, and what the VCD holds up to the end`, async () => {
    const { simulated_ps: end } = frogsim(`run ${machine} --vcd x.vcd`);
    const waves = parseVcd(read("x.vcd"));
    await withPage(async (reader) => {
      assert.ok(await reader.page.$eval(".plot", (plot) => plot.offsetTop < 100));
      await expectValuesAsInVcd(reader, waves, end);
      await compareAtRandom(reader, waves, 3);
      assert.deepEqual(await reader.page.$$eval(".reading:not(.words) .value", (all) => all.filter((each) => each.scrollWidth > each.parentNode.clientWidth)), []);
    });
  });
}

test("every finding and note opens its moment and the element that it names", async () => {
  const close = write("close.csv", "op,a1,b,nbhood\nwrite,.5,.9,\nwrite,.58,.9,\nwrite,.54,.9,\nwrite,.5,.9,0\nwrite,.5,.6,\nwrite,.5,.75,\n");
  const loop = write("loop.bench", "INPUT(a)\nOUTPUT(y)\ny = NAND(a, y)\n");
  const kinds = new Set();
  for (const command of [
    `run chain ${close}`,
    "run frog --set delay.mu=5ns --set world.trials=2",
    "run chain --set cycle.on=5ns",
    `run ${loop} --set delay.gates=0`,
    "run rat --set rat.gate_delay=30ns",
  ]) {
    const { findings, notes } = frogsim(command);
    const expected = [...findings, ...notes].sort((a, b) => a.time_ps - b.time_ps);
    await withPage(async (reader) => {
      await reader.click("#findings-tab");
      const seen = await reader.page.$$eval("#findings .item", (items) =>
        items.map((item) => {
          item.click();
          const scope = [...document.querySelectorAll("#path button")].map((step) => step.textContent).join(".");
          const marked = [...document.querySelectorAll("#schematic .node.current")].map((node) => node.dataset.name);
          return { time: document.querySelector("#time").value, scope, marked, about: document.querySelector("#about-finding").textContent };
        }),
      );
      assert.equal(seen.length, expected.length);
      expected.forEach(({ kind, element, what, time_ps: time }, i) => {
        const { scope, marked, about } = seen[i];
        kinds.add(kind);
        assert.equal(seen[i].time, nanoseconds(time));
        assert.ok(about.includes(what));
        assert.ok(scope === element || (marked.includes(element) && element.startsWith(`${scope}.`)), `${kind}: ${scope} for ${element}`);
      });
    });
  }
  for (const kind of ["two-matches", "rewrite-without-nbhood", "d-glitch", "e-glitch", "third-taste", "nbhood-leaked", "oscillation", "mismatch"]) assert.ok(kinds.has(kind), kind);
});

test("the keyboard alone steps, walks and adds", async () => {
  const { rows } = frogsim(`${LEAK} --vcd x.vcd`);
  const waves = parseVcd(read("x.vcd"));
  await withPage(async (reader) => {
    assert.deepEqual([await reader.time(), await reader.marked()], ["36 ns", "chain.tstar2.block3.mem3"]);
    await reader.press("n");
    assert.deepEqual([await reader.time(), await reader.marked()], ["49 ns", "chain.tstar3.block3.mem3"]);

    // The chain's output is no net of this element.
    const { cycle, start_ps: start } = rows.find(({ out }) => out > 0);
    await reader.enter("c", String(cycle));
    await reader.enter("t", `${start}ps`);
    const shown = (await reader.values()).map(([name]) => name);
    assert.ok(shown.includes("chain.max"));
    const edges = [...new Set(shown.flatMap((name) => waves.get(name).map(([time]) => time)))].filter((time) => time > start).sort((a, b) => a - b);
    for (const edge of edges.slice(0, 10)) {
      await reader.press("ArrowRight");
      assert.equal(await reader.time(), nanoseconds(edge));
    }
    await reader.press("ArrowLeft");
    assert.equal(await reader.time(), nanoseconds(edges[8]));

    await reader.press("u", "g", "Home");
    const position = (await reader.texts("#schematic .node title")).indexOf("chain.tstar3");
    await reader.press(...Array(position).fill("ArrowDown"), "Enter");
    assert.equal(await reader.scope(), "chain.tstar3");

    await reader.press("l", "End", "Enter");
    assert.match(await reader.text("#about-finding"), /e-glitch/);
    await reader.press("u", "g", "Home", ...Array(position).fill("ArrowDown"), "Enter");

    assert.match(await reader.enter("t", "1 s"), /holds 0 ns to 2540 ns/);
    assert.match(await reader.enter("t", "1,500"), /Type whole/);
    assert.equal(await reader.enter("t", "1,5 US"), "");
    assert.equal(await reader.time(), "1500 ns");
    assert.match(await reader.enter("/", "nothing"), /No net/);
    assert.equal(await reader.enter("/", "tstar*.E"), "");
    assert.deepEqual((await reader.texts(".label")).slice(2, 5), ["tstar3.E", "tstar1.E", "tstar2.E"]);
  });
});

test("a cycle that ends on its sample, as with flip-flops, opens as itself", async () => {
  const { rows } = frogsim(`run ${write("x.bench", "INPUT(a)\nOUTPUT(q)\nq = DFF(d)\nd = XOR(q, a)\n")}`);
  await withPage(async (reader) => {
    await reader.click("#rows tbody tr:nth-child(3) td");
    for (const { cycle, a, q } of rows.slice(2, 8)) {
      assert.match(await reader.text("#about-row"), new RegExp(`^cycle ${cycle}a `));
      assert.deepEqual([await reader.value("x.a"), await reader.value("x.q")].map(Number), [a, q]);
      await reader.press(cycle % 2 ? "]" : "s");
    }
  });
});

test("the address names the place, and Back returns to the last", async () => {
  frogsim(LEAK);
  await withPage(async (reader) => {
    await reader.press("u");
    await reader.enter("t", "700");
    await reader.page.waitForFunction(() => /time=700ns.*scope=chain$/.test(location.hash));
    await reader.page.evaluate(() => history.back());
    await reader.page.waitForFunction(() => document.querySelector("#time").value === "36 ns");
    assert.equal(await reader.marked(), "chain.tstar2.block3.mem3");
  });
});

test("waveforms share one scale, mark the sample, and follow the pointer", async () => {
  frogsim(`run chain ${write("s.csv", "op,a1,a2,b\nwrite,1,0.5,1\n")}`);
  await withPage(async (reader) => {
    await reader.press("u");
    const pixelsOf = (name) =>
      reader.page.$eval(`.trace[data-name="${name}"] canvas`, (canvas) => {
        const { data, width } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
        return { data: [...data], width };
      });
    const [a1, a2, out] = [await pixelsOf("chain.A1"), await pixelsOf("chain.A2"), await pixelsOf("chain.max")];
    const colourAt = ({ data, width }, x, y) => data.slice(4 * (y * width + x), 4 * (y * width + x + 1));
    const isInk = ([, , blue, alpha]) => alpha > 0 && blue < 100;
    const lineAt = (pixels) => [...Array(30).keys()].find((y) => isInk(colourAt(pixels, Math.round(pixels.width / 4), y)));
    const [one, half, zero] = [a1, a2, out].map(lineAt);
    assert.ok(zero - one > 10 && Math.abs(half - (one + zero) / 2) <= 0.5, `to half a pixel: ${one} ${half} ${zero}`);

    const sample = await reader.time();
    const { x, y, width } = await (await reader.page.$('.trace[data-name="chain.A2"] canvas')).boundingBox();
    const sampleX = [...Array(out.width).keys()].find((i) => colourAt(out, i, 0)[0] > colourAt(out, i, 0)[2] + 100);
    await reader.page.mouse.click(x + width / 4, y + 5);
    assert.equal(await reader.value("chain.A2"), "0.5");
    await reader.page.mouse.click(x + sampleX + 2, y + 5);
    assert.equal(await reader.time(), sample);
  });
});

test("a window says what it holds, and how to get what it does not", async () => {
  const { rows } = frogsim(`${LEAK} --cycle 4 --scope tstar3`);
  await withPage(async (reader) => {
    assert.match(await reader.text("body > .remark"), /\(cycle 4\) of the run's 2540 ns.*--cycle N/);
    assert.equal(await reader.scope(), "chain.tstar3");
    assert.deepEqual(await reader.texts("#rows tbody td:last-child"), [nanoseconds(rows[3].start_ps)]);
    await reader.press("n");
    assert.equal(await reader.marked(), "chain.tstar2.block3.mem3");
    assert.match(await reader.text("#about-finding"), /outside this page.*--cycle 1\./);
  });
});

test("a run that outlasts a Number's picoseconds keeps a window around its failure, with exact times", async () => {
  const script = write("s.csv", `op,a1,b\n${"read,.8,\n".repeat(6000)}write,.8,.6\n`);
  frogsim(`run chain ${script} --set cycle.on=1s --set cycle.off=1s --set delay.mu=11.001ns`);
  await withPage(async (reader) => {
    assert.match(await reader.text("body > .remark"), /to 6001\).*no room for more/);
    assert.equal(await reader.time(), "12000000000035.001 ns");
  });
});

test("a netlist too large to draw is walked an element at a time", async () => {
  const gates = Array.from({ length: 2000 }, (_, i) => `n${i + 1} = NOT(n${i})\n`).join("");
  frogsim(`run ${write("x.bench", `INPUT(n0)\nOUTPUT(n2000)\n${gates}`)} --vcd x.vcd`);
  await withPage(async (reader) => {
    await reader.click('#schematic .node[data-name="x.n1997"]');
    await reader.click('#schematic .node[data-name="x.n1994"]');
    assert.equal(await reader.marked(), "x.n1994");
    await compareAtRandom(reader, parseVcd(read("x.vcd")), 2);
  });
});

test("names stay text", async () => {
  const name = '</script><u>"\\';
  write("w.toml", `world.trials = 1\nstimulus = [{name = '${name}<!--', visuals = [0.8], good = 0.9, probability = [1]}]`);
  write("x.bench", `INPUT(a)\nOUTPUT(${name})\n${name} = NOT(a)\n`);
  for (const command of ["run frog w.toml", "run x.bench"]) {
    frogsim(command);
    await withPage(async (reader) => {
      assert.ok((await reader.text("#rows")).includes(name));
      assert.ok((await reader.text("#traces")).includes(name));
      assert.deepEqual(await reader.texts("u"), []);
    });
  }
});

test("a shmoo tells each point's values on hover", async () => {
  const { points } = frogsim("sweep chain --vary delay.mu=10ns:29ns:1ns --vary delay.tau=8ns,2ns,5ns");
  await withPage(async (reader) => {
    const strips = await reader.page.$$eval("[data-first]", (all) => all.map((each) => each.getBoundingClientRect().toJSON()));
    const edge = (side, extreme) => extreme(...strips.map((strip) => strip[side]));
    const [left, right, top, bottom] = [edge("left", Math.min), edge("right", Math.max), edge("top", Math.min), edge("bottom", Math.max)];
    for (const point of points.filter((_, i) => i % 7 === 0)) {
      const [mu, tau] = [point["delay.mu_ps"] / 1000, point["delay.tau"]];
      const row = ["2ns", "5ns", "8ns"].indexOf(tau);
      await reader.page.mouse.move(left + ((mu - 9.5) / 20) * (right - left), bottom - ((row + 0.5) / 3) * (bottom - top));
      assert.equal(await reader.text(".tip"), `delay.mu = ${mu} ns, delay.tau = ${tau}: ${point.kind ? `${point.kind} at ${point.element}` : "pass"}`);
    }
  });
});
