// Opens the built page in Chromium, and waits for the state that it logs.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

import { chromium } from "playwright-core";

import { serve } from "../serve.js";

export const DESKTOP = { viewport: { width: 1280, height: 720 } };
export const UPRIGHT = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };
export const ON_ITS_SIDE = { ...UPRIGHT, viewport: { width: 844, height: 390 } };

/** It only keeps a failure from hanging, since software rendering is slow. */
const TIMEOUT = 120_000;

/** Starts a server and a browser. The page is served from a subfolder, as most hosts serve it. */
export async function startSite() {
  const server = await serve(fileURLToPath(new URL("../../dist", import.meta.url)), 0);
  const executablePath = process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim();
  const browser = await chromium.launch({ executablePath, args: ["--enable-unsafe-swiftshader", "--disable-quic"] });
  const folder = mkdtempSync(join(tmpdir(), "starhoard-"));
  const address = `http://127.0.0.1:${server.address().port}/web/`;
  return {
    address,
    folder,
    /** Runs a command of the desktop build. */
    desktop(...words) {
      const env = { ...process.env, STARHOARD_DATA: folder, LANGUAGE: "en" };
      return execFileSync(process.env.STARHOARD, words, { encoding: "utf8", cwd: folder, env }).trim();
    },
    /** Opens a tab in a fresh profile, and closes it after `use`. It fails if the console has an error. */
    async visit(device, use) {
      const permissions = ["clipboard-read", "clipboard-write"];
      const context = await browser.newContext({ locale: "en-US", ...device, permissions });
      context.setDefaultTimeout(TIMEOUT);
      try {
        const game = new Game(await context.newPage(), address);
        const result = await use(game);
        assert.deepEqual(game.errors, []);
        return result;
      } finally {
        await context.close();
      }
    },
    async close() {
      await browser.close();
      server.close();
      rmSync(folder, { recursive: true });
    },
  };
}

export class Game {
  errors = [];

  constructor(page, address) {
    this.page = page;
    this.address = address;
    page.on("pageerror", (error) => this.errors.push(String(error)));
    page.on("console", (message) => message.type() === "error" && this.errors.push(message.text()));
    page.on("request", (request) => {
      if (!request.url().startsWith(address) && !request.url().startsWith("blob:")) {
        this.errors.push(`a request to ${request.url()}`);
      }
    });
  }

  /** Loads the page afresh, at the fragment of a link and with any more of a query. */
  async open(link = "", query = "") {
    await this.page.goto("about:blank");
    await this.page.goto(`${this.address}?debug${query}${link.includes("#") ? link.slice(link.indexOf("#")) : ""}`);
    await this.page.waitForFunction(() => document.body.dataset.state !== "loading");
    assert.equal(await this.page.getAttribute("body", "data-state"), "ready", await this.page.innerText("#failure"));
  }

  async state() {
    const line = await this.page.getAttribute("body", "data-debug");
    return Object.fromEntries(line.split(" ").map((field) => field.split(/=(.*)/s, 2)));
  }

  async waitFor(...parts) {
    const hasAll = (wanted) => wanted.every((part) => `${document.body.dataset.debug} `.includes(part));
    await this.page.waitForFunction(hasAll, parts).catch(async () => {
      assert.fail(`gave up waiting for ${parts} in ${await this.page.getAttribute("body", "data-debug")}`);
    });
    await this.settle();
  }

  /** Waits for the frames in which input is read and a new screen is laid out. */
  async settle() {
    const frame = Number((await this.state()).frame) + 3;
    await this.page.waitForFunction((wanted) => parseInt(document.body.dataset.debug.slice(6)) >= wanted, frame);
  }

  async keys(...keys) {
    for (const key of keys) {
      await this.page.keyboard.press(key);
      await this.settle();
    }
  }

  /** The numbers of a logged field, in CSS pixels. */
  async measure(name) {
    const value = (await this.state())[name];
    assert.ok(value, `${name} is not on screen`);
    const ratio = await this.page.$eval("#game", (canvas) => canvas.width / canvas.getBoundingClientRect().width);
    return value.split(",").map((number) => Number(number) / ratio);
  }

  /** Taps on a touch screen, and clicks on any other. */
  async pressAt(x, y) {
    if (await this.page.evaluate(() => navigator.maxTouchPoints > 0)) {
      await this.page.touchscreen.tap(x, y);
    } else {
      await this.page.mouse.move(x, y);
      await this.settle();
      await this.page.mouse.click(x, y);
    }
    await this.settle();
  }

  async press(words) {
    const [x, y] = await this.measure(`button:${words.replaceAll(" ", "_")}`);
    await this.pressAt(x, y);
  }

  async pressCell(x, y) {
    const [left, top, cell] = await this.measure("board");
    await this.pressAt(left + (x + 0.5) * cell, top + (y + 0.5) * cell);
  }

  /** Each step gives the places of all the fingers. */
  async gesture(...steps) {
    const session = await this.page.context().newCDPSession(this.page);
    for (const [index, fingers] of steps.entries()) {
      const touchPoints = fingers.map(([x, y], id) => ({ x, y, id }));
      await session.send("Input.dispatchTouchEvent", { type: index ? "touchMove" : "touchStart", touchPoints });
    }
    await session.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await this.settle();
  }

  /** In the lab and the editor, Share is in the top right corner. */
  async shareFromCorner() {
    await this.pressAt(this.page.viewportSize().width - 35, 20);
    return this.copiedLink();
  }

  async copiedLink() {
    await this.waitFor("notice=Link_copied");
    return this.page.evaluate(() => navigator.clipboard.readText());
  }

  async drop(name, contents) {
    const dropFile = ([name, bytes]) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([Uint8Array.from(bytes)], name));
      document.querySelector("#game").dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
    };
    await this.page.evaluate(dropFile, [name, [...Buffer.from(contents)]]);
  }
}
