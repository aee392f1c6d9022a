import assert from "node:assert/strict";
import { readFileSync, writeFileSync } from "node:fs";

import { EXAMPLE, HANDS, PHONE, assertFitsPhone, firstFrame, mayan, movesOf, onPage, rowsOf, save, scratch } from "./browser.js";

const { LEVELS } = process.env;
const STILL = { reducedMotion: "reduce" };

const levels = rowsOf(readFileSync(`${LEVELS}/puzzles.jsonl`, "utf8"));
mayan("play", LEVELS, "--out", "levels.html");

// A tight puzzle, one that can't be solved, and one that a single move would clear too early.
writeFileSync(scratch("kinds.in"), `${EXAMPLE}${EXAMPLE.replace("3", "2")}2  1 0  1 0  0  1 0  0`);
mayan("play", "kinds.in", "--out", "kinds.html");

const open = (page, number) => page.click(`#list li:nth-child(${number}) button`);
const status = (page) => page.textContent(".status");
const resultIs = (page, result) => page.waitForSelector(`.player[data-result="${result}"]`);

/** The attempts that the page saves, each with the verdict of `mayan score`. */
async function attempts(page, path) {
  await save(page, "#download");
  const rows = rowsOf(readFileSync(scratch("mayan-attempts.jsonl"), "utf8"));
  const verdicts = rowsOf(mayan("score", path, "mayan-attempts.jsonl", "--format", "jsonl"));
  const scored = verdicts.filter((row) => row.reason !== "no attempt has this id");
  assert.deepEqual(scored.map((row) => row.id), rows.map((row) => row.id));
  return rows.map((row, index) => ({ ...row, verdict: scored[index].verdict }));
}

// Each plays five levels, from the easy ones to the hard ones.
for (const [turn, [name, hand]] of Object.entries(HANDS).entries()) {
  const options = ["taps", "swipes"].includes(name) ? PHONE : {};
  onPage(`levels are won by ${name}, and scored`, "levels.html", options, async (page) => {
    const own = [...levels.entries()].filter(([place]) => place % 12 === turn);
    for (const [place, { answer }] of own) {
      await open(page, place + 1);
      for (const move of movesOf(answer)) await hand(page, move);
      await resultIs(page, "cleared");
    }
    const rows = await attempts(page, LEVELS);
    assert.deepEqual(rows.map((row) => [row.id, row.verdict]), own.map(([, { id }]) => [id, "exact"]));
  });
}

for (const [name, options, glides] of [["glide", {}, true], ["keep still", STILL, false]]) {
  onPage(`blocks ${name}, and vanish wave by wave`, "kinds.html", options, async (page) => {
    await page.evaluate(() => {
      const seen = (window.seen = { waves: [], glides: false });
      addEventListener("transitionrun", () => (seen.glides = true));
      addEventListener("animationstart", () => (seen.glides = true));
      new MutationObserver(() => {
        const wave = [...document.querySelectorAll(".vanishing")].map((it) => it.textContent).sort().join("");
        if (wave && wave !== seen.waves.at(-1)) seen.waves.push(wave);
      }).observe(document.body, { subtree: true, attributes: true });
    });
    for (const move of movesOf("2 1 1\n3 1 1\n3 0 1")) await HANDS.mouse(page, move);
    await resultIs(page, "cleared");
    assert.deepEqual(await page.evaluate(() => window.seen), { waves: ["222333", "111", "444"], glides });
  });
}

onPage("hints say whether a position can be won, and lead to a win", "kinds.html", STILL, async (page) => {
  await HANDS.mouse(page, [0, 0, 1]);
  await page.click(".hint");
  assert.match(await status(page), /can’t win/);
  await page.click(".undo");
  await HANDS.mouse(page, [3, 1, -1]);
  await page.keyboard.press("r");
  for (const left of ["3 moves left", "2 moves left", "1 move left"]) {
    assert.equal(await page.textContent(".moves-left"), left);
    await page.click(".hint");
    assert.match(await status(page), /can still win/);
    await page.click(".hint");
    const [, x, y, way] = (await status(page)).match(/\((\d), (\d)\) (\w+)/);
    assert.equal(await page.locator(`.player .marked.${way}`).count(), 1);
    await HANDS.mouse(page, [Number(x), Number(y), way === "right" ? 1 : -1]);
  }
  await resultIs(page, "cleared");
  const [restarted, won] = await attempts(page, "kinds.in");
  assert.deepEqual([restarted.result, restarted.moves], ["restarted", [[3, 1, -1]]]);
  assert.deepEqual([won.verdict, won.restarts, won.undos, won.hints], ["exact", 1, 1, 7]);
  assert.ok(won.seconds > restarted.seconds);
  assert.equal(await page.locator("#list .helped").count(), 1);
});

onPage("an impossible level looks like any other, until it is claimed", "kinds.html", STILL, async (page) => {
  assert.doesNotMatch(await page.innerText("body"), /★/);
  for (const [number, result] of [[1, "false-claim"], [2, "impossible"]]) {
    await open(page, number);
    await page.click(".claim");
    await resultIs(page, result);
  }
  const verdicts = (await attempts(page, "kinds.in")).map((row) => row.verdict);
  assert.deepEqual(verdicts, ["false-unsolvable", "exact"]);
});

onPage("clearing too early fails, and a swap of equal colors is a move", "kinds.html", STILL, async (page) => {
  await open(page, 3);
  await HANDS.mouse(page, [3, 0, -1]);
  await resultIs(page, "cleared-early");
  await page.keyboard.press("u");
  await HANDS.mouse(page, [1, 0, -1]);
  await page.click(".hint");
  assert.match(await status(page), /can still win/);
  await HANDS.mouse(page, [3, 0, -1]);
  await resultIs(page, "cleared");
  assert.deepEqual((await attempts(page, "kinds.in")).map((row) => row.verdict), ["cleared-early", "valid"]);
});

onPage("a level that is won again without help turns gold", "levels.html", {}, async (page) => {
  await page.click(".hint");
  for (const medal of ["helped", "unaided"]) {
    await HANDS.mouse(page, movesOf(levels[0].answer)[0]);
    await resultIs(page, "cleared");
    assert.deepEqual(await page.$$eval(".medal", (all) => all.map((it) => it.className)), [`medal ${medal}`]);
    assert.equal(await page.textContent(".banner strong"), "Cleared!");
    await page.click(".restart");
  }
});

onPage("a lost game outlives a reload, and the arrows move in the list", "levels.html", STILL, async (page) => {
  await HANDS.mouse(page, [1, 0, -1]);
  await page.reload();
  await resultIs(page, "blocks-left");
  await page.focus("#list [aria-current]");
  for (const key of ["ArrowRight", "Enter"]) await page.keyboard.press(key);
  assert.equal(await page.textContent("#name"), "Level 2");
  assert.deepEqual((await attempts(page, LEVELS)).map((row) => row.verdict), ["blocks-left"]);
});

const SIDEWAYS = { ...PHONE, viewport: { width: 740, height: 360 } };
onPage("a phone on its side shows the whole board and the buttons", "levels.html", SIDEWAYS, async (page) => {
  for (const part of [".player .well", ".actions"]) {
    const { y, height } = await page.locator(part).boundingBox();
    assert.ok(y >= 0 && y + height <= SIDEWAYS.viewport.height, part);
  }
});

onPage("progress and the language outlive a reload", "levels.html", { locale: "zh-CN" }, async (page) => {
  assert.equal(await page.textContent("#name"), "第 1 关");
  await HANDS.keyboard(page, movesOf(levels[0].answer)[0]);
  await resultIs(page, "cleared");
  await page.keyboard.press("Enter");
  assert.equal(await page.textContent("#name"), "第 2 关");
  await open(page, 60);
  await HANDS.mouse(page, movesOf(levels[59].answer)[0]);
  await page.click("#language");
  await page.reload();
  await firstFrame(page);
  assert.equal(await page.textContent(".moves-left"), `${levels[59].steps - 1} moves left`);
  assert.equal(await page.textContent("#done"), "1 of 60 won");
});

onPage("the rule, the board and the buttons fit a phone's first screen", "levels.html", PHONE, async (page) => {
  await assertFitsPhone(page);
  assert.ok(await page.isVisible("#brief"));
  const { y, height } = await page.locator(".actions").boundingBox();
  assert.ok(y + height <= PHONE.viewport.height);
});
