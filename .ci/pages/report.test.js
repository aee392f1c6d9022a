import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";

import { EXAMPLE, HANDS, PHONE, assertFitsPhone, firstFrame, mayan, movesOf, onPage, rowsOf, save, scratch } from "./browser.js";

const MARKUP = `<img src=x onerror="document.title='broken'"><!--<script>{{7*7}}&amp;`;
const FEW = "it's $few";

mkdirSync(scratch(FEW));
writeFileSync(scratch(`${FEW}/1.in`), EXAMPLE);
writeFileSync(scratch(`${FEW}/2 ${MARKUP}.in`), EXAMPLE.replace("3", "2"));
mayan("generate", "--steps", "1-6", "--count", "18", "--seed", `</script>${MARKUP}`, "--out", "set");
const rows = rowsOf(mayan("analyze", FEW, "set", "--format", "jsonl", "--html", "small.html"));
mayan("generate", "--steps", "2-3", "--count", "100000", "--seed", "large", "--format", "jsonl", "--out", "large");
mayan("analyze", "large", "--no-search-cost", "--html", "large.html");

const small = "small.html";

/** The rows of the puzzles in the table, which must be those of the boards. */
async function listed(page) {
  const numbers = await page.locator("#figures tbody a").allTextContents();
  assert.deepEqual(await page.locator(".card h3").allTextContents(), numbers);
  return numbers.map((number) => rows[Number(number.slice(1)) - 1]);
}

/** The text of the booklet's cover, of each sheet of puzzles, and of the rest. */
async function booklet(page) {
  await page.pdf({ path: scratch("booklet.pdf"), format: "A4" });
  const [cover, ...sheets] = execFileSync("pdftotext", [scratch("booklet.pdf"), "-"], { encoding: "utf8" }).split("\f");
  const answers = sheets.findIndex((sheet) => sheet.startsWith("Answers"));
  return { cover, posed: sheets.slice(0, answers), rest: sheets.slice(answers).join("") };
}

onPage("it draws every board, and three charts", small, {}, async (page) => {
  assert.equal(await page.locator("figure .plot").count(), 3);
  const blocks = await page.$$eval(".card", (cards) => cards.map((card) => card.querySelectorAll(".block").length));
  assert.deepEqual(blocks, rows.map((row) => row.blocks));
});

onPage("names and seeds stay text", small, {}, async (page) => {
  assert.equal(await page.locator("img").count(), 0);
  assert.equal(await page.locator(".seed code").textContent(), `</script>${MARKUP}`);
  assert.equal(await page.locator("#figures tbody tr:nth-child(2) td:last-child").textContent(), `${FEW}/2 ${MARKUP}.in`);
});

onPage("the table sorts by value both ways, with unsolvable puzzles last", small, {}, async (page) => {
  const solvable = rows.filter((row) => row.stars > 0);
  for (const name of ["player_bits", "lookahead_chance", "solutions", "stars"]) {
    for (const sign of [1, -1]) {
      await page.$eval("#figures .scroll", (table) => (table.scrollTop = 200));
      await page.click(`th[data-name=${name}] button`);
      assert.deepEqual(await listed(page), [...solvable.toSorted((a, b) => sign * (a[name] - b[name])), rows[1]]);
      assert.equal(await page.$eval("#figures .scroll", (table) => table.scrollTop), 0);
    }
  }
});

onPage("the filters have counts, and agree with the list after Back", small, {}, async (page) => {
  await page.selectOption("#steps", { label: "2 (4)" });
  await page.selectOption("#stars", { label: "unsolvable (1)" });
  await page.check("#figures input");
  await page.goto("about:blank");
  await page.goBack();
  await firstFrame(page);
  assert.deepEqual(await listed(page), [rows[1]]);
  assert.deepEqual([await page.inputValue("#steps"), await page.inputValue("#stars")], ["2", "0"]);
  assert.ok(await page.isChecked(".card input"));
});

onPage("a sorted list is at the same place after Back", small, {}, async (page) => {
  const place = () => page.evaluate(() => [scrollY, document.querySelector(".card").id]);
  for (let click = 0; click < 2; click++) await page.click("th[data-name=stars] button");
  await page.$eval(".card:nth-child(7)", (card) => card.scrollIntoView());
  const before = await place();
  await page.goto("about:blank");
  await page.goBack();
  await firstFrame(page);
  assert.deepEqual(await place(), before);
});

onPage("it has the rules, and says moves and never steps", small, {}, async (page) => {
  assert.ok(await page.isVisible("#rules li:last-child"));
  await page.click("summary");
  assert.doesNotMatch(await page.innerText("body"), /step/i);
});

onPage("ticked puzzles become a set by the commands that it shows", small, {}, async (page) => {
  await page.check("#figures input[value='1']");
  await page.check("#puzzle-7 input");
  await page.click("#take");
  await page.click("[data-file='ids.txt'] .copy");
  await page.waitForSelector("text=Copied");
  const env = { PATH: `${dirname(process.env.MAYAN)}:${process.env.PATH}` };
  for (const file of ["ids.txt", "chosen.in"]) {
    await save(page, `[data-file='${file}'] .download`);
    const command = await page.textContent(`[data-file='${file}'] code`);
    execFileSync("sh", ["-c", `${command} --force`], { cwd: scratch("."), env, stdio: "pipe" });
    const texts = [1, 2].map((number) => readFileSync(scratch(`chosen/mayan${number}.in`), "utf8"));
    assert.deepEqual(texts, [rows[0].input, rows[6].input]);
  }
});

onPage("the keyboard skips to the boards, plays one, and returns to its row", small, {}, async (page) => {
  const focused = () => page.evaluate(() => document.activeElement.id);
  for (const key of ["Tab", "Tab", "Enter"]) await page.keyboard.press(key);
  assert.equal(await focused(), "boards");
  await page.press("#puzzle-1 .play", "Enter");
  for (const move of movesOf(rows[0].answer)) await HANDS.keyboard(page, move);
  await page.waitForSelector(".player[data-result=cleared]");
  for (const key of ["Escape", "Escape"]) await page.keyboard.press(key);
  assert.equal(await focused(), "row-1");
});

onPage("a solution is shown wave by wave", small, {}, async (page) => {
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

onPage("it fits a phone, with the ids in reach", small, PHONE, async (page) => {
  await assertFitsPhone(page);
  const { x, width } = await page.locator("#figures .id").first().boundingBox();
  assert.ok(x + width <= PHONE.viewport.width);
});

onPage("it prints as a booklet that gives no answer away", small, {}, async (page) => {
  await page.click("#puzzle-1 .next");
  await page.click("th[data-name=stars] button");
  const { cover, posed, rest } = await booklet(page);
  assert.match(cover, /20 puzzles · 1 to 6 moves\s+How to play/);
  assert.deepEqual(posed.map((sheet) => sheet.match(/Clear in/g).length), [9, 9, 2]);
  assert.doesNotMatch(cover + posed.join(""), /Move|unsolvable|unrated|No way|★/);
  assert.match(rest, /What makes these hard/);
  const printed = await page.$$eval("#answers li", (moves) => moves.map((move) => `${move.lastChild.textContent}\n`));
  assert.equal(printed.join(""), rows.map((row) => row.answer.replace(/^-1\n/, "")).join(""));
});

onPage("a filtered booklet has its own cover, and keeps the numbers", small, {}, async (page) => {
  await page.selectOption("#steps", "4");
  const { cover, posed, rest } = await booklet(page);
  assert.match(cover, /3 puzzles · 4 moves · .* stars?/);
  assert.deepEqual(posed.join("").match(/#\d+/g).sort(), ["#12", "#18", "#6"]);
  assert.doesNotMatch(rest, /By moves/);
});

onPage("100,000 puzzles are summarized, and a stated selection drawn", "large.html", {}, async (page) => {
  assert.ok(statSync(scratch("large.html")).size < 5e6);
  assert.equal(await page.locator(".tiles dd").first().textContent(), "100,000");
  assert.match(await page.textContent("#selection"), /all 100,000 puzzles.* draws 500 /);
  assert.equal(await page.locator(".card").count(), 500);
  assert.match(await page.innerText("#finding"), /more quiet moves/);
});
