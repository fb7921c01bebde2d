import assert from "node:assert/strict";
import { after, test } from "node:test";
import { Visit, cell, desktop, phone, start } from "./visit.js";

/** @import { BrowserContextOptions } from "playwright-core" */

const site = await start();
after(() => site.stop());

/** @type {Record<string, string>} */
const colors = { A: "#f8a0c8", B: "#5a96f0", C: "#fce050", D: "#68c880", E: "#f89c48", F: "#b088e0" };

/**
 * Returns a screenshot of a game in another app.
 * @param {string} rows
 */
async function screenshotOf(rows) {
  const app = await site.browser.newPage({ viewport: { width: 420, height: 700 } });
  const tiles = [...rows.replaceAll(" ", "")].map((region) => `<div style="height: 56px; border-radius: 6px; background: ${colors[region]}"></div>`);
  await app.setContent(`<h1>Level 12</h1><div style="display: grid; grid-template-columns: repeat(6, 56px); gap: 5px; margin: 90px 20px">${tiles.join("")}</div>`);
  const picture = await app.screenshot();
  await app.close();
  return picture;
}

// The puzzle needs a chain. The picture has two cells wrong, in row 6.
const columnsOfCats = [6, 3, 1, 5, 2, 4];
const picture = await screenshotOf("ABCCCC ABBDDC AEEDDC AEFDDC EEFFDD FFDDDD");

/**
 * Defines a test of one visit, in which the page may make no request once it has loaded, and log no error.
 * @param {string} name
 * @param {BrowserContextOptions} device
 * @param {(visit: Visit) => Promise<void>} play
 */
function visiting(name, device, play) {
  test(name, async () => {
    const visit = await Visit.open(site, device);
    const loaded = visit.requests.splice(0);
    assert.ok(loaded.includes(`${site.address}coach.wasm`), "the worker's requests are seen");
    assert.deepEqual(loaded.filter((url) => !url.startsWith(site.address)), []);
    await play(visit);
    assert.deepEqual(visit.requests, []);
    assert.deepEqual(visit.errors, []);
    await visit.page.context().close();
  });
}

/**
 * Returns the colour that is drawn in the middle of a cell of a 6×6 board.
 * @param {Visit} visit
 * @param {number} row
 * @param {number} column
 */
function drawnAt(visit, row, column) {
  return visit.page.locator("canvas").evaluate((canvas, [y, x]) => {
    if (!(canvas instanceof HTMLCanvasElement)) return "";
    const pixel = canvas.getContext("2d")?.getImageData(canvas.width * x, canvas.height * y, 1, 1).data ?? [];
    return "#" + [...pixel].slice(0, 3).map((level) => level.toString(16).padStart(2, "0")).join("");
  }, [(row - 0.5) / 6, (column - 0.5) / 6]);
}

/** @param {Visit} visit */
const catColumns = async (visit) => (await visit.labels()).flatMap((label, i) => (/cat$|ネコ$/.test(label) ? [(i % 6) + 1] : []));

/** @param {Visit} visit */
const tone = (visit) => visit.page.getAttribute("#note", "data-tone");

for (const { name, device, solved } of [
  { name: "by mouse, in English", device: { ...desktop, locale: "en-US" }, solved: "Solved!" },
  { name: "by finger, in Japanese", device: { ...phone, locale: "ja-JP" }, solved: "クリア！" },
]) {
  visiting(`a picture is corrected and hinted to the end ${name}`, device, async (visit) => {
    await visit.choose(picture);
    assert.match(await visit.text("#regions"), /6 \/ 6/);
    assert.equal(await drawnAt(visit, 6, 4), colors.D);
    assert.ok(await visit.page.evaluate(() => document.documentElement.scrollWidth) <= device.viewport.width, "the page fits the screen");

    await visit.drag(cell(6, 2), cell(6, 4));
    assert.equal(await drawnAt(visit, 6, 4), colors.F);
    await visit.press("#undo");
    assert.equal(await drawnAt(visit, 6, 4), colors.D);
    await visit.drag(cell(6, 2), cell(6, 4));

    await visit.press("#next");
    const first = await visit.text("#note");
    await visit.press("#next");
    assert.notEqual(await visit.text("#note"), first);
    await visit.press("#back");
    assert.equal(await visit.text("#note"), first);

    const tones = [];
    while (tones.length < 100 && tones.at(-1) !== "success") {
      await visit.press("#next");
      tones.push(await tone(visit));
    }
    assert.deepEqual([...new Set(tones)].sort(), ["hint", "plain", "success", "supposing"]);
    assert.equal(await visit.text("#heading"), solved);
    assert.deepEqual(await catColumns(visit), columnsOfCats);
  });
}

visiting("taps put marks, conflicts show at once, and the solution only when asked for", phone, async (visit) => {
  await visit.hand("paste", "ABCCCC ABBDDC AEEDDC AEFDDC EEFFDD FFFFDD");
  for (const selector of [cell(1, 1), cell(1, 1), cell(2, 2), cell(2, 2)]) await visit.press(selector);
  assert.equal(await visit.page.locator('[aria-invalid="true"]').count(), 2);
  assert.deepEqual(await catColumns(visit), [1, 2]);
  await visit.press("#solution");
  assert.deepEqual(await catColumns(visit), columnsOfCats);
  await visit.press(cell(3, 3));
  assert.deepEqual(await catColumns(visit), [1, 2]);
});

visiting("the keyboard does it all", { ...desktop, locale: "en-US" }, async (visit) => {
  await visit.type("Tab", "Tab", "Tab", "Enter"); // past the language and the picture, to the sample
  await visit.type("Shift+Tab", "Shift+Tab", "ArrowRight", "ArrowRight", "Shift+ArrowRight", "Space");
  assert.equal((await visit.labels())[3], "row 1 column 4, pink, cross");
  await visit.type("Control+z", "Control+z");
  assert.equal((await visit.labels())[3], "row 1 column 4, blue");
  await visit.type("h", "h", "b");
  assert.match(await visit.text("#heading"), /^Step 1 of/);
  await visit.type("Escape");
  assert.equal(await tone(visit), "plain");
});

visiting("a picture can be pasted or dropped, and a bad one is explained in either language", { ...desktop, locale: "fr-FR" }, async (visit) => {
  await visit.choose(await screenshotOf(""));
  assert.match(await visit.text("#text"), /^No board was found/);
  await visit.press("#language");
  assert.match(await visit.text("#text"), /^盤面が見つからなかった/);
  await visit.hand("drop", picture.subarray(0, 1000));
  assert.match(await visit.text("#text"), /^このPNGファイルは壊れている/);
  await visit.hand("paste", "AAAA\nBBBB\n<img/src=x>\nDDDD");
  assert.match(await visit.text("#text"), /<img\/src=x>/);
  for (const how of /** @type {const} */ (["paste", "drop"])) {
    await visit.press("#sample");
    await visit.hand(how, picture);
    assert.equal(await visit.text("#regions"), "エリア 6 / 6");
  }
});

visiting("each new puzzle is another, of the size asked for", phone, async (visit) => {
  await visit.page.selectOption("#size", "9");
  await visit.page.selectOption("#grade", "Hard");
  await visit.press("#generate");
  const first = await visit.labels();
  await visit.press("#generate");
  assert.equal(first.length, 81);
  assert.notDeepEqual(await visit.labels(), first);
});
