import assert from "node:assert/strict";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { after, before, test } from "node:test";
import { gzipSync } from "node:zlib";

import { DESKTOP, ON_ITS_SIDE, startSite, UPRIGHT } from "./support.js";

let site;
before(async () => (site = await startSite()));
after(() => site.close());

test("the whole site but for the Hangul font is at most 8 MB with gzip", () => {
  const entries = readdirSync(new URL("../../dist/web", import.meta.url), { recursive: true, withFileTypes: true });
  const files = entries.filter((it) => it.isFile() && basename(it.parentPath) !== "fonts");
  const sizes = files.map((it) => gzipSync(readFileSync(join(it.parentPath, it.name))).length);
  assert.ok(sizes.reduce((sum, size) => sum + size) <= 8_000_000);
});

test("the first level is won by keys, its stars survive a reload, and its replay holds on the desktop", () =>
  site.visit(DESKTOP, async (game) => {
    await game.open();
    await game.keys("Enter");
    assert.equal(await game.page.title(), "First Steps · Starhoard");
    // The newest key that leads anywhere steers, so holding the next one ahead takes each corner.
    const keyboard = game.page.keyboard;
    await keyboard.down("ArrowRight");
    for (const [key, tick] of [["ArrowDown", 6], ["ArrowLeft", 17], ["ArrowUp", 28], ["d", 36]]) {
      await game.page.waitForFunction((wanted) => document.body.dataset.debug.match(/tick=(\d+)/)[1] >= wanted, tick);
      await keyboard.down(key);
    }
    await game.waitFor("menu=Result", "button:Next_level");
    for (const key of ["ArrowRight", "ArrowDown", "ArrowLeft", "ArrowUp", "d"]) {
      await keyboard.up(key);
    }

    const download = game.page.waitForEvent("download");
    await game.press("Download the replay");
    await (await download).saveAs(join(site.folder, "won.replay"));
    const verdict = JSON.parse(site.desktop("replay", "won.replay", "--verify", "--json"));
    assert.equal(verdict.replayed.state_hash, (await game.state()).hash);

    await game.open();
    await game.keys("Enter");
    assert.equal(await game.page.title(), "Count the Ticks · Starhoard");
  }));

for (const [name, phone] of Object.entries({ upright: UPRIGHT, "on its side": ON_ITS_SIDE })) {
  test(`the first level is won by touch on a phone held ${name}`, () =>
    site.visit(phone, async (game) => {
      await game.open();
      await game.press("Start");
      await game.gesture([[100, 220]], [[150, 220]], [[200, 220]]);
      await game.waitFor("phase=Running");
      await game.pressCell(12, 3);
      await game.waitFor("menu=Result", "button:Next_level");

      await game.press("Next level");
      const [, , cell] = await game.measure("board");
      await game.gesture([[150, 220], [200, 220]], [[125, 220], [225, 220]]);
      assert.ok((await game.measure("board"))[2] > 1.5 * cell, "a pinch zooms");
      assert.deepEqual(await game.page.evaluate(() => [scrollX, scrollY, visualViewport.scale]), [0, 0, 1]);
    }));
}

test("a level from the editor opens from its link in a fresh profile, and its draft survives a reload", async () => {
  const link = await site.visit(DESKTOP, async (game) => {
    await game.open();
    await game.keys("e", "4");
    await game.pressCell(1, 1);
    await game.keys("6");
    await game.pressCell(3, 1);
    const link = await game.shareFromCorner();

    await game.open("#level=detour");
    await game.open();
    await game.keys("e", "Enter");
    assert.equal(await game.shareFromCorner(), link);
    return link;
  });
  assert.equal(JSON.parse(site.desktop("solve", link, "--json")).actions, "rr");
  await site.visit(UPRIGHT, async (game) => {
    await game.open(link);
    assert.equal(await game.page.title(), "My level · Starhoard");
    await game.pressCell(3, 1);
    await game.waitFor("menu=Result", "button:Share_this_win");
  });
});

test("a dropped maze plays, a picked level's name stays text, and a broken file is explained", () =>
  site.visit(DESKTOP, async (game) => {
    await game.open();
    await game.drop("corridor.txt", "\uFEFFP.$\r\n");
    await game.waitFor("screen=Browser");
    await game.keys("Enter", "ArrowRight", "ArrowRight");
    await game.waitFor("menu=Result", "button:Share_this_win");
    await game.drop("broken.lesson.toml", "format = ");
    await game.waitFor("broken.lesson.toml:1");

    const name = "<img src=x onerror=alert(1)>";
    writeFileSync(join(site.folder, "a.toml"), `format = 1\nname = "${name}"\nmap = "P$"`);
    await game.open();
    const picker = game.page.waitForEvent("filechooser");
    await game.press("Open a file");
    await (await picker).setFiles(join(site.folder, "a.toml"));
    await game.waitFor("screen=Browser");
    await game.keys("Enter");
    assert.equal(await game.page.title(), `${name} · Starhoard`);
  }));

test("a dropped picture and a dropped zip play, and a maze that needs a legend asks for it", () =>
  site.visit(DESKTOP, async (game) => {
    for (const [file, title] of [["marked.jpg", "marked"], ["pack-1.zip", "One"]]) {
      await game.open();
      await game.drop(file, readFileSync(new URL(`../../tests/samples/imports/${file}`, import.meta.url)));
      await game.waitFor("screen=Browser");
      await game.keys("Enter");
      assert.equal(await game.page.title(), `${title} · Starhoard`);
    }
    await game.open();
    await game.drop("grid.csv", "7,0,1\n0,1,0\n0,0,8");
    await game.waitFor("screen=Import");
    await game.keys("l");
    await game.waitFor("screen=Lab");
  }));

test("a lesson takes a step only when the right cell is picked", () =>
  site.visit(DESKTOP, async (game) => {
    await game.open("#lesson=1");
    await game.keys("Enter", "Enter");
    await game.pressCell(0, 3);
    assert.equal((await game.state()).step, "1");
    await game.pressCell(1, 2);
    assert.equal((await game.state()).step, "2");
    assert.match(await game.shareFromCorner(), /#lesson=1$/);
  }));

test("the desktop's seeds and replays give the same state here", () =>
  site.visit(DESKTOP, async (game) => {
    const crowd = "generator = { size = '40x30', loops = 30, mud = 10, seed = 5 }\nagent_count = 300\nspawn.keep = 9";
    const duel = "map = '''\nA.%.%..\n.#%#%#.\n..%.%.A'''\nagents = [{ brain = 'champion' }, { brain = 'miner' }]\n[dungeon]";
    const solid = "solid = true\ngenerator = { size = '12x9', loops = 10, mud = 10, seed = 5 }\nagent_count = 25";
    await game.open();
    for (const settings of [crowd, duel, solid]) {
      writeFileSync(join(site.folder, "b.toml"), `format = 1\npace = 30\ngoal.ticks = 60\nwin = { seed = 9, moves = '' }\n${settings}`);
      const { state_hash } = JSON.parse(site.desktop("run", "b.toml", "--ticks", "99", "--json", "--record", "b.replay"));
      for (const [file, key] of [["b.toml", "w"], ["b.replay", "Enter"]]) {
        await game.open();
        await game.drop(file, readFileSync(join(site.folder, file), "utf8"));
        await game.waitFor("screen=Browser");
        await game.keys(key);
        await game.waitFor("screen=Game", "hash=");
        assert.equal((await game.state()).hash, state_hash, file);
      }
    }
  }));

test("a day's puzzle is the desktop's, and its result is shared with no moves", () =>
  site.visit(ON_ITS_SIDE, async (game) => {
    const { par } = JSON.parse(site.desktop("daily", "--date", "2027-01-04", "-o", "day.toml", "--json"));
    const moves = JSON.parse(site.desktop("best", "day.toml", "--budget", "1", "--json")).moves;
    const { state_hash } = JSON.parse(site.desktop("run", "day.toml", "--ticks", "99", "--moves", moves, "--json"));
    await game.open("#daily=2027-01-04");
    await game.waitFor("screen=Game");
    const keys = { u: "ArrowUp", d: "ArrowDown", l: "ArrowLeft", r: "ArrowRight", ".": "q" };
    for (const [, times, letter, x, y] of moves.matchAll(/(\d*)([udlr.])|\((\d+),(\d+)\)/g)) {
      for (let time = 0; time < Number(times || 1); time++) {
        const tick = (await game.state()).tick;
        await game.keys(letter ? keys[letter] : "e");
        while (!letter && (await game.state()).phase === "Aiming") {
          await game.pressCell(Number(x), Number(y));
        }
        await game.page.waitForFunction((old) => !document.body.dataset.debug.includes(`tick=${old} `), tick);
      }
    }
    await game.waitFor("menu=Result", `tick=${par} `, `hash=${state_hash}`);
    await game.press("Share your day");
    assert.match(await game.copiedLink(), /^Starhoard daily 2027-01-04 ★★★ .* streak 1 .*#daily=2027-01-04$/);
  }));

test("a link cut short says so", () =>
  site.visit(DESKTOP, async (game) => {
    await game.open(site.desktop("share", "detour").slice(0, -40));
    await game.waitFor("screen=Title", "cut_short");
  }));

test("with storage forbidden or full the game plays, and says that it cannot save", async () => {
  const forbid = () => Object.defineProperty(window, "indexedDB", { get: () => { throw new DOMException("", "SecurityError"); } });
  const fill = () => (IDBObjectStore.prototype.put = () => { throw new DOMException("", "QuotaExceededError"); });
  for (const [script, words] of [[forbid, "does_not_let"], [fill, "storage_is_full"]]) {
    await site.visit(DESKTOP, async (game) => {
      await game.page.addInitScript(script);
      await game.open("#watch=detour");
      await game.keys("t");
      await game.waitFor("screen=Game", "Cannot_save", words);
    });
  }
});

test("with no WebGL2 the page says so", () =>
  site.visit(DESKTOP, async ({ page }) => {
    await page.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
    await page.goto(site.address);
    await page.waitForSelector("[data-state=failed]");
    assert.match(await page.innerText("#failure"), /needs WebGL2/);
  }));

test("the page's own words are in the address's language, or else the browser's", () =>
  site.visit({ ...DESKTOP, locale: "pt-PT" }, async ({ page }) => {
    await page.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
    for (const [query, tag, words] of [["", "pt-BR", /precisa de WebGL2[^]*Recarregar/], ["?language=ko", "ko", /새로 고침/]]) {
      await page.goto(site.address + query);
      await page.waitForSelector("[data-state=failed]");
      assert.equal(await page.getAttribute("html", "lang"), tag);
      assert.match(await page.innerText("#failure"), words);
    }
  }));

test("the game is in the address's language, or else the browser's", () =>
  site.visit({ ...DESKTOP, locale: "pt-BR" }, async (game) => {
    await game.open();
    await game.waitFor("button:Jogar=");
    await game.open("", "&language=ko");
    await game.waitFor("button:설정=");
    assert.equal(await game.page.getAttribute("html", "lang"), "ko");
  }));

test("after a panic the page says so", () =>
  site.visit(DESKTOP, async (game) => {
    // The page's own check gets a context, and the renderer panics for want of one.
    await game.page.addInitScript(() => {
      const getContext = HTMLCanvasElement.prototype.getContext;
      HTMLCanvasElement.prototype.getContext = function (...rest) {
        return this.id === "game" ? null : getContext.apply(this, rest);
      };
    });
    await game.page.goto(site.address);
    await game.page.waitForSelector("[data-state=failed]");
    assert.match(await game.page.innerText("#failure"), /stopped after an error[^]*panicked/);
    game.errors.length = 0;
  }));

test("a screen with more pixels than the GPU takes is drawn smaller, and can still be tapped", () =>
  site.visit({ ...UPRIGHT, deviceScaleFactor: 3 }, async (game) => {
    await game.page.addInitScript(() => {
      const getParameter = WebGL2RenderingContext.prototype.getParameter;
      WebGL2RenderingContext.prototype.getParameter = function (name) {
        return name === this.MAX_TEXTURE_SIZE ? 2048 : getParameter.call(this, name);
      };
    });
    await game.open();
    assert.ok((await game.page.$eval("#game", (canvas) => canvas.height)) <= 2048);
    await game.press("Settings");
    await game.waitFor("menu=Settings");
  }));

test("the page follows the browser's language, and fetches the Hangul font only for Korean", async () => {
  for (const [locale, title, needsFont] of [["en-US", "First Steps", false], ["pt-BR", "Primeiros passos", false], ["ko-KR", "첫걸음", true]]) {
    await site.visit({ ...DESKTOP, locale }, async (game) => {
      const requests = [];
      game.page.on("request", (request) => requests.push(request.url()));
      await game.open();
      await game.keys("Enter");
      assert.equal(await game.page.title(), `${title} · Starhoard`);
      assert.equal(requests.some((address) => address.endsWith("fonts/hangul.ttf")), needsFont, locale);
    });
  }
});

test("Korean is typed into the editor through an input method", () =>
  site.visit(DESKTOP, async (game) => {
    await game.open();
    await game.keys("e");
    await game.pressAt(1200, 86);
    await game.page.waitForSelector("#typing", { state: "attached" });
    const session = await game.page.context().newCDPSession(game.page);
    for (const text of ["ㅎ", "하", "한"]) {
      await session.send("Input.imeSetComposition", { text, selectionStart: 1, selectionEnd: 1 });
      await game.settle();
    }
    await session.send("Input.insertText", { text: "한" });
    await game.settle();
    await game.pressCell(1, 1);
    await game.open(await game.shareFromCorner());
    assert.equal(await game.page.title(), "My level한 · Starhoard");
  }));
