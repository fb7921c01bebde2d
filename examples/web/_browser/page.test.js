// Plays the page in Chromium and in Firefox. For one test in one of them:
//
//   BROWSERS=firefox node --test --test-name-pattern reload page.test.js

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, before, describe, test } from "node:test";
import { pathToFileURL } from "node:url";
import { browsers, serve } from "./site.js";
import { Visit, cell, desktop, phone, smallPhone } from "./visit.js";

/** @import { Browser } from "puppeteer-core" */
/** @import { Device } from "./visit.js" */

const site = await serve();
after(() => site.stop());

const easy = "AAAAB AAABB ACABB CCDEE CCDDD";
const supposing = "ABCCCC ABBDDC AEEDDC AEFDDC EEFFDD FFFFDD";
const itsCats = ["r1c6", "r2c3", "r3c1", "r4c5", "r5c2", "r6c4"];
const misdrawn = "ABCCCC ABBDDC AEEDDC AEFDDC EEFFDD FFDDDD"; // the same, with two cells wrong in row 6
const twoStars = "AABBBBCCC AAABBBBCC AAABBBBCC DDDBEFFCF DDDDEFFFF DDGEEEFHF GGGIEEHHH GGGIIEHHH GGGGIIHHH";

const [cat, cross] = [/, cat$|、ネコ$/, /, cross$|、バツ$/];

/** @type {Record<string, string>} */
const colors = { A: "#f8a0c8", B: "#5a96f0", C: "#fce050", D: "#68c880", E: "#f89c48", F: "#b088e0" };

/**
 * Saves a screenshot of a game in another app, and returns its path.
 * @param {Visit} visit
 * @param {string} rows
 */
async function screenshotOf(visit, rows) {
  const encoded = await visit.page.evaluate((rows, colors) => {
    const canvas = Object.assign(document.createElement("canvas"), { width: 420, height: 700 });
    const pen = canvas.getContext("2d");
    if (!pen) throw new Error("there is no canvas");
    pen.font = "32px sans-serif";
    pen.fillText("Level 12", 20, 50);
    rows.forEach((row, y) => [...row].forEach((region, x) => {
      pen.fillStyle = colors[region];
      pen.fillRect(28 + 61 * x, 160 + 61 * y, 56, 56);
    }));
    return canvas.toDataURL().split(",")[1];
  }, rows.split(" "), colors);
  const path = join(site.folder, `board ${rows}.png`);
  writeFileSync(path, encoded, "base64");
  return path;
}

/**
 * Returns the colour that is drawn in the middle of a cell of a 6×6 board.
 * @param {Visit} visit
 * @param {number} row
 * @param {number} column
 */
function drawnAt(visit, row, column) {
  return visit.page.$eval("canvas", (canvas, y, x) => {
    const pixel = canvas.getContext("2d")?.getImageData(canvas.width * x, canvas.height * y, 1, 1).data ?? [];
    return "#" + [...pixel].slice(0, 3).map((level) => level.toString(16).padStart(2, "0")).join("");
  }, (row - 0.5) / 6, (column - 0.5) / 6);
}

/**
 * Counts the picture's pixels that have the colour of a sign in the key.
 * @param {Visit} visit
 * @param {number[]} rgb
 */
function pixelsOf(visit, rgb) {
  return visit.page.$eval("canvas", (canvas, rgb) => {
    const levels = canvas.getContext("2d")?.getImageData(0, 0, canvas.width, canvas.height).data ?? [];
    let count = 0;
    for (let i = 0; i < levels.length; i += 4) count += Number(rgb.every((level, channel) => levels[i + channel] === level));
    return count;
  }, rgb);
}

/**
 * Presses Hint until the note has a tone.
 * @param {Visit} visit
 * @param {string} tone
 * @param {() => Promise<void>} atEachStep
 */
async function hintUntil(visit, tone, atEachStep = async () => {}) {
  for (let presses = 0; (await visit.tone()) !== tone; presses++) {
    assert.ok(presses < 100, `no ${tone} note came`);
    await visit.press("#next");
    await atEachStep();
  }
}

/**
 * Keeps the next action from the worker, which then seems to be busy with it for ever.
 * @param {Visit} visit
 */
function loseNextAction(visit) {
  return visit.page.evaluate(() => {
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = () => (Worker.prototype.postMessage = postMessage);
  });
}

/**
 * A browser fetches the tab's icon when it likes, and those of the key are written in the style sheet.
 * @param {string} url
 */
const isIcon = (url) => url === `${site.address}cat.svg` || url.startsWith("data:image/svg+xml,");

/** @param {[number, number][]} cells */
const catsAt = (...cells) => cells.flatMap(([row, column]) => [cell(row, column), cell(row, column)]);

for (const [browserName, launch] of Object.entries(browsers)) {
  if (!(process.env.BROWSERS ?? browserName).includes(browserName)) continue;
  describe(browserName, () => {
    /** @type {Browser} */
    let browser;
    before(async () => (browser = await launch()));
    after(() => browser?.close());

    /**
     * Defines a test of one visit, in which the page may make no request once it has loaded, and log no error.
     * @param {string} name
     * @param {Device} device
     * @param {(visit: Visit) => Promise<void>} play
     */
    function visiting(name, device, play) {
      test(name, async (t) => {
        const visit = await Visit.open(browser, device);
        t.after(() => visit.page.browserContext().close());
        await visit.go(site.address);
        await play(visit);
        assert.ok(visit.loadingRequests.includes(`${site.address}coach.wasm`), "the worker's requests are seen");
        assert.deepEqual(visit.loadingRequests.filter((url) => !url.startsWith(site.address) && !isIcon(url)), []);
        assert.deepEqual(visit.laterRequests.filter((url) => !isIcon(url)), []);
        assert.deepEqual(visit.errors, []);
      });
    }

    for (const { name, device, solved } of [
      { name: "by mouse, in English", device: desktop, solved: "Solved!" },
      { name: "by finger, in Japanese", device: { ...phone, language: "ja-JP" }, solved: "クリア！" },
    ]) {
      visiting(`a picture is corrected and hinted to the end ${name}`, device, async (visit) => {
        await visit.choose(await screenshotOf(visit, misdrawn));
        assert.match(await visit.text("#regions"), /6 \/ 6/);
        assert.deepEqual([await visit.text("#rows"), await visit.text("#columns")].map((text) => text.replace(/\s/g, "")), ["123456", "123456"]);
        assert.equal(await drawnAt(visit, 6, 4), colors.D);
        assert.ok(await visit.page.evaluate(() => document.documentElement.scrollWidth) <= device.width, "the page fits the screen");

        await visit.press("#spread");
        await visit.drag(cell(6, 2), cell(6, 4));
        assert.equal(await drawnAt(visit, 6, 4), colors.F);
        await visit.press("#undo");
        assert.equal(await drawnAt(visit, 6, 4), colors.D);
        await visit.press("#redo", "#offer", "#next");

        const first = await visit.text("#note");
        await visit.press("#next");
        assert.notEqual(await visit.text("#note"), first);
        await visit.press("#back");
        assert.equal(await visit.text("#note"), first);

        await hintUntil(visit, "success");
        assert.equal(await visit.text("#heading"), solved);
        assert.deepEqual(await visit.cells(cat), itsCats);
      });
    }

    visiting("a swipe from the board scrolls, and only a brush repaints", phone, async (visit) => {
      await visit.hand("paste", easy);
      const unpainted = await visit.value("#address");
      await visit.drag(cell(1, 5), cell(1, 3));
      assert.deepEqual(await visit.cells(cross), ["r1c3", "r1c4", "r1c5"]);
      await visit.press("#undo");

      const labels = await visit.labels();
      await visit.drag(cell(5, 1), cell(1, 1));
      if (visit.isChromium) await visit.page.waitForFunction(() => scrollY > 0); // no touch from Firefox's driver scrolls
      assert.deepEqual(await visit.labels(), labels);
      assert.match(await visit.page.$eval("#cells", (grid) => getComputedStyle(grid).touchAction), /pan-y/);
      assert.equal(await visit.value("#address"), unpainted);
    });

    visiting("a drag is kept from the browser from its first move, so the tap after it counts", phone, async (visit) => {
      await visit.hand("paste", easy);
      for (const { brush, to } of [{ brush: [], to: cell(1, 2) }, { brush: ["#crosses"], to: cell(2, 1) }]) {
        await visit.press(...brush);
        await visit.page.evaluate(() => addEventListener("touchmove", (event) => (document.body.dataset.kept = String(event.defaultPrevented)), { once: true }));
        await visit.drag(cell(1, 1), to);
        assert.deepEqual([await visit.attribute("body", "data-kept"), (await visit.cells(cross)).length], ["true", 2]);
        await visit.press("#undo");
        assert.deepEqual(await visit.cells(cross), []);
      }
    });

    visiting("a button stays put while it is pressed", desktop, async (visit) => {
      await visit.hand("paste", easy);
      const spot = await visit.reach("#undo");
      await visit.page.mouse.move(spot.x, spot.y);
      await visit.page.mouse.down();
      assert.deepEqual(await visit.reach("#undo"), spot);
      await visit.page.mouse.up();
    });

    visiting("every repaint says whether the board is proper, and a hint keeps saying so", desktop, async (visit) => {
      await visit.hand("paste", easy);
      await visit.press(cell(5, 5), "#spread");
      await visit.drag(cell(1, 5), cell(1, 4));
      assert.match(await visit.text("#heading"), /now has exactly one solution/);
      await visit.drag(cell(3, 2), cell(3, 1));
      assert.match(await visit.text("#text"), /more than one solution, so check its regions/);
      await visit.press("#offer", ...catsAt([1, 1]), "#next");
      assert.equal(await visit.tone(), "hint");
      assert.equal(await visit.text("#caveat"), "More than one solution: check the regions.");
    });

    visiting("a conflict on an improper board gets advice on the conflict", desktop, async (visit) => {
      await visit.choose(await screenshotOf(visit, "AAAAAA BBBBBB CCCCCC DDDDDD EEEEEE FFFFFF"));
      await visit.press(...catsAt([1, 1], [2, 2]));
      assert.equal(await visit.text("#text"), "The red squares break a rule: each row, column and region has one cat, and no two touch.");
      assert.match(await visit.text("#caveat"), /^More than one solution/);
    });

    visiting("a reload keeps the board, its picture, the marks, the history, the hint and the settings", desktop, async (visit) => {
      await visit.choose(await screenshotOf(visit, supposing));
      await visit.press(cell(1, 1), cell(1, 2), "#undo", "#language", "#letters", "#next", "#next");
      await visit.select("#kind", "6×6");
      const state = async () => [await visit.labels(), await visit.text("main"), await visit.value("#kind"), await visit.page.$eval("input#letters", (box) => box.checked)];
      const expected = await state();
      await visit.reload();
      assert.deepEqual(await state(), expected);
      await visit.type("Control+z", "Control+y");
      assert.deepEqual(await visit.cells(cross), ["r1c1", "r1c2"]);
      await visit.press("#original");
      assert.match(await visit.text("#text"), /^読み取った画像です/);

      await visit.page.evaluate(() => sessionStorage.clear()); // as in a new tab
      await visit.reload();
      assert.deepEqual(await visit.cells(cross), ["r1c1", "r1c2"]);
    });

    visiting("storage that is full, damaged or switched off is reported, and the game goes on", desktop, async (visit) => {
      await visit.hand("paste", easy);
      assert.equal(await visit.text("#unsaved"), "");
      await visit.page.evaluate(() => {
        const { setItem } = Storage.prototype;
        Storage.prototype.setItem = () => {
          Storage.prototype.setItem = setItem;
          throw new DOMException("full", "QuotaExceededError");
        };
      });
      await visit.press(cell(1, 1));
      assert.match(await visit.text("#unsaved"), /cannot save your game/);
      await visit.press(cell(1, 2));
      assert.equal(await visit.text("#unsaved"), "", "there is room again");

      await visit.page.evaluate(() => sessionStorage.setItem("meowdoku-coach", '{"Games":[{'));
      await visit.reload();
      assert.match(await visit.text("#text"), /could not be read/);

      await visit.page.evaluateOnNewDocument(() => {
        for (const store of ["sessionStorage", "localStorage"]) {
          Object.defineProperty(window, store, { get: () => { throw new DOMException("off", "SecurityError"); } });
        }
      });
      await visit.reload();
      await visit.hand("paste", easy);
      await visit.press(cell(1, 1));
      assert.deepEqual(await visit.cells(cross), ["r1c1"]);
      assert.match(await visit.text("#unsaved"), /cannot save your game/);
    });

    visiting("Copy gives the link to the clipboard or else selects it, and a reload before a link opens does not lose it", desktop, async (visit) => {
      await visit.hand("paste", easy);
      const [address, labels] = [await visit.value("#address"), await visit.labels()];
      // A clipboard of the test's own, since the real one depends on which window has the focus.
      await visit.page.evaluate(() => Object.defineProperty(navigator, "clipboard", {
        configurable: true,
        value: { writeText: async (/** @type {string} */ text) => void (document.body.dataset.copied = text) },
      }));
      await visit.press("#share");
      assert.deepEqual([await visit.attribute("body", "data-copied"), await visit.text("#share")], [address, "Copied"]);

      await visit.hand("paste", supposing);
      await visit.page.evaluate(() => Object.defineProperty(navigator, "clipboard", { value: undefined })); // as over plain HTTP
      await visit.press("#share");
      const selected = await visit.page.$eval("input#address:focus", (field) => field.value.slice(field.selectionStart ?? 0, field.selectionEnd ?? 0));
      assert.deepEqual([selected, await visit.text("#share")], [await visit.value("#address"), "Copy a link"]);

      await visit.go(`${site.address}#top`);
      assert.equal(await visit.tone(), "plain");
      await loseNextAction(visit);
      await visit.page.goto(address);
      await visit.page.waitForSelector('[aria-busy="true"]');
      await visit.reload();
      assert.deepEqual(await visit.labels(), labels);
    });

    visiting("Undo loses no picture, and changes nothing that is out of sight", desktop, async (visit) => {
      await visit.choose(await screenshotOf(visit, easy));
      await visit.choose(await screenshotOf(visit, supposing));
      await visit.press(cell(1, 1), "#undo", "#undo");
      assert.equal(await visit.text("#regions"), "Regions: 5 / 5");
      assert.match(await visit.text("#text"), /Redo brings back/);
      await visit.press("#redo", "#redo");
      assert.equal(await visit.text("#regions"), "Regions: 6 / 6");
      for (const cover of [() => visit.press("#solution"), () => visit.press("#original"), () => visit.hand("paste", "hello")]) {
        await cover();
        await visit.press("#undo");
        assert.deepEqual([await visit.cells(cross), await visit.text("#close")], [["r1c1"], ""]);
      }
    });

    visiting("the second tap of a double tap does not press what the first brought under it", phone, async (visit) => {
      await visit.press("#sample");
      for (const button of ["#generate", "#sample"]) {
        const labels = await visit.labels();
        // Scroll so that the button is where the Hint button will be, once the page has jumped.
        const spot = await visit.reach("#next");
        await visit.page.$eval(button, (element, y) => {
          document.body.style.paddingBottom = "100vh";
          scrollBy(0, element.getBoundingClientRect().top + 24 - y);
        }, spot.y);
        await visit.tapAt(spot);
        await visit.tapAt(spot);
        assert.notDeepEqual(await visit.labels(), labels);
        assert.equal(await visit.tone(), "plain");
      }
      await visit.press("#next");
      assert.equal(await visit.tone(), "hint");
    });

    visiting("the keyboard does it all, and Shift+arrows are one drag", desktop, async (visit) => {
      await visit.type("Tab", "Tab", "Tab", "Enter"); // past the language and the picture, to the sample
      await visit.page.focus("#crosses");
      await visit.type("Enter", ...Array(4).fill("Shift+ArrowRight"));
      assert.deepEqual(await visit.cells(cross), ["r1c1", "r1c2", "r1c3", "r1c4", "r1c5"]);
      await visit.type("Control+z");
      assert.deepEqual(await visit.cells(cross), []);
      await visit.type("ArrowDown", " ");
      assert.deepEqual(await visit.cells(cross), ["r2c5"]);
      await visit.type("h", "h", "b");
      assert.match(await visit.text("#heading"), /^Step 1 of/);
      await visit.type("Escape");
      assert.deepEqual([await visit.tone(), await visit.attribute("#crosses", "aria-pressed")], ["plain", "true"]);
      await visit.type("Escape");
      assert.equal(await visit.attribute("#crosses", "aria-pressed"), "false");
      await visit.select("#stars", "★2");
      await visit.page.focus("#stars");
      await visit.type("Control+z");
      assert.equal(await visit.value("#stars"), "1");
    });

    visiting("each new puzzle is another, of the size asked for, and takes the focus", desktop, async (visit) => {
      await visit.select("#kind", "9×9");
      await visit.select("#grade", "Hard");
      const seen = new Set();
      for (let i = 0; i < 2; i++) {
        await visit.page.focus("#generate");
        await visit.type("Enter");
        const address = await visit.value("#address");
        seen.add(address);
        await visit.type(" ");
        assert.deepEqual([await visit.value("#address"), await visit.cells(cross), (await visit.labels()).length], [address, ["r1c1"], 81]);
      }
      assert.equal(seen.size, 2);
    });

    visiting("conflicts show at once, a hint reddens only the wrong cats, and the solution shows only when asked for", phone, async (visit) => {
      await visit.hand("paste", supposing);
      await visit.press(...catsAt([1, 1], [5, 2], [6, 3]));
      assert.deepEqual(await visit.redCells(), ["r5c2", "r6c3"]);
      await visit.press("#next");
      assert.deepEqual(await visit.redCells(), ["r1c1", "r6c3"]);
      await visit.press("#solution");
      assert.deepEqual(await visit.cells(cat), itsCats);
      await visit.press(cell(3, 3));
      assert.deepEqual(await visit.cells(cat), ["r1c1", "r5c2", "r6c3"]);
    });

    visiting("pasted text that is no puzzle leaves the game, and gets a plain request", desktop, async (visit) => {
      await visit.hand("paste", easy);
      await visit.press(cell(1, 1));
      const labels = await visit.labels();
      const sudoku = Array.from({ length: 9 }, (_, row) => "123456789123456789".substr((row * 3 + Math.floor(row / 3)) % 9, 9)).join("\n");
      for (const text of ["hello", `${site.address}level12.png`, sudoku, sudoku.replace(/[2-7]/g, "0")]) {
        await visit.hand("paste", text);
        assert.match(await visit.text("#text"), /^That is not a puzzle. Please paste a screenshot/);
        assert.deepEqual(await visit.labels(), labels);
      }
    });

    visiting("a picture can be pasted or dropped, and a bad one is explained in either language", { ...desktop, language: "fr-FR" }, async (visit) => {
      const picture = readFileSync(await screenshotOf(visit, supposing));
      await visit.choose(await screenshotOf(visit, ""));
      assert.match(await visit.text("#text"), /no whole board/);
      await visit.press("#language");
      assert.match(await visit.text("#text"), /^盤面が見つからなかった/);
      await visit.hand("drop", picture.subarray(0, 1000));
      assert.match(await visit.text("#text"), /^このPNGファイルは壊れている/);
      for (const how of /** @type {const} */ (["paste", "drop"])) {
        await visit.press("#sample");
        await visit.hand(how, picture);
        assert.equal(await visit.text("#regions"), "エリア 6 / 6");
      }
    });

    visiting("a supposition has a key, looks and sounds supposed, and can be skipped", desktop, async (visit) => {
      const [blue, red] = [[0x1f, 0x4f, 0xd0], [0xd6, 0x18, 0x2b]];
      await visit.hand("paste", supposing);
      await hintUntil(visit, "supposing");
      const [supposed] = await visit.cells(/supposed cat/);
      await visit.press("#next");
      assert.match(await visit.text("#key"), /look here\s+supposed cat, in order\s+supposed cross\s+ruled out by that cat/);
      assert.notDeepEqual(await visit.cells(/supposed blue cross/), []);
      assert.ok(await pixelsOf(visit, blue) > 0 && await pixelsOf(visit, red) === 0, "what is supposed is blue, and nothing is red");

      await visit.press("#skip");
      assert.match(await visit.text("#heading"), /A dead end/);
      assert.match(await visit.text("#key"), /too little room/); // with several stars, some may be left
      assert.deepEqual(await visit.cells(/new red cross/), [supposed]);
      assert.ok(await pixelsOf(visit, red) > 0, "what is proven is red");
      await visit.press("#close");
      assert.deepEqual([await visit.cells(/supposed/), await visit.cells(cat)], [[], []]);
    });

    for (const device of [smallPhone, { ...smallPhone, width: 320, height: 454 }, { ...phone, width: 667, height: 331 }]) {
      visiting(`a long Japanese hint shows whole at ${device.width}×${device.height}, and its buttons stay put`, { ...device, language: "ja" }, async (visit) => {
        await visit.hand("paste", supposing);
        const spot = await visit.reach("#next");
        const check = async () => {
          assert.deepEqual(await visit.reach("#next"), spot);
          const hidden = await visit.page.$$eval("#board, #text, #next", (parts) => parts.filter((part) => {
            const { left, top, bottom, width } = part.getBoundingClientRect();
            return ![top + 2, bottom - 2].every((y) => part.contains(document.elementFromPoint(left + width / 2, y)));
          }).map((part) => part.id));
          assert.deepEqual(hidden, [], await visit.text("#text"));
        };
        await hintUntil(visit, "supposing", check);
        await hintUntil(visit, "hint", check);
        await visit.page.$eval("#text", (text) => (text.textContent = "長".repeat(120))); // as long as a sentence for three stars gets
        await visit.page.evaluate(() => new Promise(requestAnimationFrame));
        await check();
      });
    }

    visiting("a link brings a two-star puzzle, which is coached, solved and shared", phone, async (visit) => {
      await visit.hand("paste", `stars 2\n${twoStars}`);
      const [address, website] = [await visit.value("#address"), await visit.attribute("#website", "href") ?? ""];
      assert.match(website, /^https:\/\/puzz\.link\/p\?starbattle\/9\/9\/2\//);
      const labels = await visit.labels();
      const typeLink = async () => {
        await visit.page.type("#link", website.replace("https://puzz.link/p", "http://pzv.jp/p.html"));
        await visit.press("#open");
      };
      for (const follow of [typeLink, () => visit.hand("paste", website), () => visit.go(address)]) {
        await visit.press("#sample");
        await follow();
        assert.deepEqual([await visit.labels(), await visit.value("#stars")], [labels, "2"]);
      }
      assert.equal(await visit.page.evaluate(() => location.hash), "");

      await visit.press("#next");
      while (await visit.text("#next") === "Next") await visit.press("#skip");
      await visit.press("#next");
      assert.notDeepEqual(await visit.cells(cat), []);
      await visit.press("#solution");
      assert.equal((await visit.cells(cat)).length, 18);
    });

    visiting("the number of stars is found, can be changed, and can be asked of a new puzzle", desktop, async (visit) => {
      await visit.hand("paste", twoStars);
      assert.equal(await visit.text("#heading"), "2 cats in each row, column and region");
      await visit.select("#stars", "★1");
      assert.equal(await visit.tone(), "warning");
      await visit.press("#offer");
      assert.deepEqual([await visit.value("#stars"), await visit.tone()], ["2", "plain"]);
      await visit.select("#kind", "10×10 ★2");
      await visit.press("#generate", "#solution");
      assert.equal((await visit.cells(cat)).length, 20);
    });

    visiting("work that takes too long can be stopped, and the game stays", desktop, async (visit) => {
      await visit.hand("paste", easy);
      await visit.press(cell(1, 1));
      const labels = await visit.labels();
      await loseNextAction(visit);
      await visit.page.click("#generate");
      await visit.page.waitForSelector("#stop", { visible: true });
      await visit.load(() => visit.press("#stop"));
      assert.deepEqual(await visit.labels(), labels);
      await visit.press(cell(1, 2));
      assert.deepEqual(await visit.cells(cross), ["r1c1", "r1c2"]);
    });

    visiting("text from a link, a paste or storage stays text", desktop, async (visit) => {
      const markup = "<b>bold</b>";
      const bold = () => visit.page.$$eval("b", (found) => found.length);
      for (const follow of [() => visit.go(`${site.address}#board=${markup}`), () => visit.hand("paste", `https://puzz.link/p?${markup}`)]) {
        await follow();
        assert.deepEqual([await visit.tone(), await bold()], ["warning", 0]);
      }
      await visit.page.evaluate((markup) => sessionStorage.setItem("meowdoku-coach", JSON.stringify({ Settings: { Language: markup } })), markup);
      await visit.reload();
      assert.deepEqual([await visit.attribute("html", "lang"), await bold()], ["en", 0]);
    });

    test("opened as a file, it says that it needs a web server", async (t) => {
      const folder = join(site.folder, "files");
      execFileSync(site.program, ["-out", folder]);
      const visit = await Visit.open(browser, desktop);
      t.after(() => visit.page.browserContext().close());
      await visit.page.goto(pathToFileURL(join(folder, "index.html")).href);
      assert.match(await visit.text("body"), /needs a web server/);
      assert.doesNotMatch(await visit.text("body"), /Loading/);
    });
  });
}
