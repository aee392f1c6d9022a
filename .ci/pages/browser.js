// What the tests in headless Chromium share. .ci/checks/pages.sh sets the environment.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";

import { chromium } from "playwright-core";

export const EXAMPLE = "3\n1 0\n2 1 0\n2 3 4 0\n3 1 0\n2 4 3 4 0\n";
export const PHONE = { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true };

export const scratch = (name) => join(process.env.SCRATCH, name);

export const mayan = (...words) =>
  execFileSync(process.env.MAYAN, words, { cwd: scratch("."), encoding: "utf8", stdio: "pipe" });

export const rowsOf = (text) => text.trim().split("\n").map((line) => JSON.parse(line));

export const movesOf = (answer) => answer.trim().split("\n").map((line) => line.split(" ").map(Number));

const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
after(() => browser.close());

/** Waits until a page that was opened, reloaded or returned to has read its storage. */
export const firstFrame = (page) => page.evaluate(() => new Promise(requestAnimationFrame));

/** Runs in the page. Storage that is used too early fails only now and then, so each such use is logged. */
function logEarlyStorageUse() {
  let isEarly = true;
  requestAnimationFrame(() => (isEarly = false));
  for (const name of ["localStorage", "sessionStorage"]) {
    const { get } = Object.getOwnPropertyDescriptor(window, name);
    Object.defineProperty(window, name, {
      get() {
        if (isEarly) console.error(`${name} is used before the first frame`);
        return get.call(window);
      },
    });
  }
}

/** A test on a page in a fresh browser. It fails on any console message, and on any further request. */
export function onPage(name, file, options, body) {
  test(name, async () => {
    const url = pathToFileURL(scratch(file)).href;
    const context = await browser.newContext(options);
    const page = await context.newPage();
    const faults = [];
    page.on("console", (message) => faults.push(message.text()));
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("request", (request) => request.url().startsWith(url) || faults.push(request.url()));
    try {
      await page.addInitScript(logEarlyStorageUse);
      await page.goto(url);
      await firstFrame(page);
      await body(page);
    } finally {
      await context.close();
      assert.deepEqual(faults, []);
    }
  });
}

/** Clicks what saves a file, and puts that in the scratch folder under the name that it is offered by. */
export async function save(page, selector) {
  const [download] = await Promise.all([page.waitForEvent("download"), page.click(selector)]);
  await download.saveAs(scratch(download.suggestedFilename()));
}

/** The middle of a cell of the board in play. */
async function middle(page, x, y) {
  const box = await page.locator(".player .well").boundingBox();
  return { x: box.x + ((x + 0.5) * box.width) / 5, y: box.y + ((6.5 - y) * box.height) / 7 };
}

const cursorOf = (page) =>
  page.$eval(".cursor", ({ style }) => ["--x", "--y"].map((name) => Number(style.getPropertyValue(name))));

/** The ways to make a move. */
export const HANDS = {
  async mouse(page, [x, y, g]) {
    const [from, to] = [await middle(page, x, y), await middle(page, x + g, y)];
    await page.mouse.move(from.x, from.y);
    await page.mouse.down();
    await page.mouse.move(to.x, to.y, { steps: 3 });
    await page.mouse.up();
  },
  async taps(page, [x, y, g]) {
    for (const column of [x, x + g]) await page.touchscreen.tap(...Object.values(await middle(page, column, y)));
  },
  async swipes(page, [x, y, g]) {
    const session = await page.context().newCDPSession(page);
    for (const [type, share] of [["touchStart", 0], ["touchMove", 0.5], ["touchMove", 1]]) {
      await session.send("Input.dispatchTouchEvent", { type, touchPoints: [await middle(page, x + share * g, y)] });
    }
    await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
  },
  async keyboard(page, [x, y, g]) {
    for (let presses = 0; presses < 12; presses++) {
      const [column, row] = await cursorOf(page);
      if (column !== x) await page.keyboard.press(column < x ? "ArrowRight" : "ArrowLeft");
      else if (row !== y) await page.keyboard.press(row < y ? "ArrowUp" : "ArrowDown");
      else break;
    }
    await page.keyboard.press("Space");
    await page.keyboard.press(g > 0 ? "ArrowRight" : "ArrowLeft");
  },
};

/** Asserts that nothing sticks out of a phone's screen, and that a finger can hit every control. */
export async function assertFitsPhone(page) {
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), PHONE.viewport.width);
  const small = await page.$$eval("a, button, select, summary, .tick", (nodes) =>
    nodes.filter((node) => node.offsetHeight > 0 && node.offsetHeight < 43).map((node) => node.outerHTML),
  );
  assert.deepEqual(small, []);
}
