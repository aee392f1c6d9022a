// Drives the HTML report in headless Chromium. .ci/checks/report.sh sets the environment.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";

import { chromium } from "playwright-core";

const { MAYAN = "", SCRATCH = "", CHROMIUM } = process.env;
const EXAMPLE = "3\n1 0\n2 1 0\n2 3 4 0\n3 1 0\n2 4 3 4 0\n";
const MARKUP = `<img src=x onerror="document.title='broken'"><!--<script>{{7*7}}&amp;`;

/** @param {string[]} words */
const mayan = (...words) => execFileSync(MAYAN, words, { cwd: SCRATCH, encoding: "utf8", stdio: "pipe" });

mkdirSync(join(SCRATCH, "few"));
writeFileSync(join(SCRATCH, "few", "1.in"), EXAMPLE);
writeFileSync(join(SCRATCH, "few", `2 ${MARKUP}.in`), EXAMPLE.replace("3", "2"));
mayan("generate", "--steps", "1-6", "--count", "18", "--seed", `</script>${MARKUP}`, "--out", "set");
const rows = mayan("analyze", "few", "set", "--format", "jsonl", "--html", "small.html")
  .trim()
  .split("\n")
  .map((line) => JSON.parse(line));

const browser = await chromium.launch({ executablePath: CHROMIUM });
after(() => browser.close());

/**
 * A test on a freshly loaded report. It fails on any console error, and on any further request.
 * @param {string} name
 * @param {() => string} report Gives the name of the file.
 * @param {(page: import("playwright-core").Page) => Promise<void>} body
 */
function onPage(name, report, body) {
  test(name, async () => {
    const url = pathToFileURL(join(SCRATCH, report())).href;
    const page = await browser.newPage();
    /** @type {string[]} */
    const faults = [];
    page.on("console", (message) => faults.push(message.text()));
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("request", (request) => request.url() === url || faults.push(request.url()));
    await page.goto(url);
    await body(page);
    await page.close();
    assert.deepEqual(faults, []);
  });
}

const small = () => "small.html";

onPage("it draws every board, and three charts", small, async (page) => {
  assert.equal(await page.locator("figure .plot").count(), 3);
  const blocks = await page.$$eval(".card", (cards) => cards.map((card) => card.querySelectorAll(".block").length));
  assert.deepEqual(blocks, rows.map((row) => row.blocks));
});

onPage("names and seeds stay text", small, async (page) => {
  assert.equal(await page.locator("img").count(), 0);
  assert.equal(await page.locator(".seed code").textContent(), `</script>${MARKUP}`);
  assert.equal(await page.locator("#figures tbody tr:nth-child(2) td:last-child").textContent(), `few/2 ${MARKUP}.in`);
});

onPage("the table sorts by value both ways, and the boards follow", small, async (page) => {
  const order = async () => {
    const numbers = await page.locator("#figures tbody a").allTextContents();
    assert.deepEqual(await page.locator(".card h3").allTextContents(), numbers);
    return numbers.map((number) => rows[Number(number.slice(1)) - 1]);
  };
  for (const name of ["player_bits", "lookahead_chance", "solutions", "search_cost"]) {
    const known = rows.map((row) => row[name]).filter((value) => value >= 0);
    const missing = Array(rows.length - known.length).fill(-1);
    for (const sign of [1, -1]) {
      await page.click(`th[data-name=${name}] button`);
      const expected = [...known.toSorted((a, b) => sign * (a - b)), ...missing];
      assert.deepEqual((await order()).map((row) => row[name]), expected);
    }
  }
  await page.selectOption("#stars", "unsolvable");
  assert.deepEqual(await order(), [rows[1]]);
});

onPage("a solution steps wave by wave", small, async (page) => {
  const card = page.locator("#puzzle-1");
  const state = async () => [
    await card.locator(".title").textContent(),
    (await card.locator(".marked").allTextContents()).join(""),
    await card.locator(".block").count(),
  ];
  const frames = [
    ["Clear in 3 moves", "", 12],
    ["Move 1: 2 1 1", "3", 12],
    ["Move 2: 3 1 1", "3", 12],
    ["Move 3: 3 0 1", "3", 12],
    ["Move 3, wave 1", "222333", 12],
    ["Move 3, wave 2", "111", 6],
    ["Move 3, wave 3", "444", 3],
  ];
  for (const frame of frames) {
    assert.deepEqual(await state(), frame);
    await card.locator(".next").click();
  }
  await page.keyboard.press("ArrowRight");
  assert.deepEqual(await state(), ["Cleared", "", 0]);
  await page.keyboard.press("ArrowLeft");
  await card.locator(".back").click();
  assert.deepEqual(await state(), frames[5]);
});

onPage("it fits a phone", small, async (page) => {
  await page.setViewportSize({ width: 360, height: 740 });
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 360);
});

onPage("it prints as a booklet with the answers at the end", small, async (page) => {
  await page.click("#puzzle-1 .next");
  const pdf = join(SCRATCH, "booklet.pdf");
  await page.pdf({ path: pdf, format: "A4" });
  const text = execFileSync("pdftotext", [pdf, "-"], { encoding: "utf8" });
  const [cover, ...pages] = text.split("\f");
  const answers = pages.findIndex((sheet) => sheet.startsWith("Answers"));
  assert.match(cover, /How to play/);
  const posed = pages.slice(0, answers).map((sheet) => sheet.match(/Clear in/g)?.length);
  assert.deepEqual(posed, [9, 9, 2]);
  assert.doesNotMatch(pages.slice(0, answers).join(""), /Move|unsolvable|No way/);
  const printed = await page.locator("#answers li").evaluateAll((moves) => moves.map((move) => `${move.lastChild?.textContent}\n`));
  assert.equal(printed.join(""), rows.map((row) => row.answer.replace(/^-1\n/, "")).join(""));
});

const large = () => {
  mayan("generate", "--steps", "2-3", "--count", "100000", "--seed", "large", "--format", "jsonl", "--out", "large");
  mayan("analyze", "large", "--no-search-cost", "--html", "large.html");
  return "large.html";
};

onPage("100,000 puzzles are summarized, and a stated selection drawn", large, async (page) => {
  assert.ok(statSync(join(SCRATCH, "large.html")).size < 5e6);
  assert.equal(await page.locator(".tiles dd").first().textContent(), "100,000");
  assert.match((await page.textContent("#selection")) ?? "", /all 100,000 puzzles.* draws 500 /);
  assert.equal(await page.locator(".card").count(), 500);
});
