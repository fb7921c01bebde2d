// Sends what the player does to the coach, and shows what comes back. The logic is all in Go.

import { listenToBoard, showBoard } from "./board.js";
import { all, byId, find } from "./dom.js";
import { showPage } from "./show.js";

const worker = new Worker("worker.js");
let language = navigator.language;

/** @type {Action[]} Those made while the worker is busy go to it together, so a drag never lags behind. */
let waiting = [];
let busy = false;
let bringingBoard = false;

/** @param {Action[]} actions */
function send(...actions) {
  waiting.push(...actions);
  if (!busy && waiting.length > 0) {
    bringingBoard = waiting.some((action) => ["open", "paste", "sample", "generate", "solution", "original", "brush"].includes(action.Do));
    for (const delay of byId("working").getAnimations()) delay.currentTime = 0; // so a long drag does not count as one long wait
    worker.postMessage(waiting);
    [waiting, busy] = [[], true];
  }
  document.body.setAttribute("aria-busy", String(busy));
}

function breakDown() {
  document.body.dataset.state = "broken";
  document.body.removeAttribute("aria-busy");
}

worker.onerror = breakDown;

/** @param {MessageEvent<Reply | null>} event */
worker.onmessage = ({ data: reply }) => {
  if (!reply) return breakDown();
  /** @type {View} */
  const view = JSON.parse(reply.view);
  const [wasEmpty, focused] = [document.body.dataset.state === "empty", document.activeElement];
  showPage(view);
  showBoard(view, reply);
  if (wasEmpty && view.Size > 0 && focused !== document.body) byId("next").focus({ preventScroll: true });
  if (bringingBoard) scrollTo(0, 0); // on a phone, the buttons for that lie below the board and the note
  busy = false;
  send();
};

function sendSettings() {
  send({
    Do: "set",
    Settings: {
      Language: language,
      Width: Math.round(byId("board").clientWidth * devicePixelRatio),
      Letters: find("letters", HTMLInputElement).checked,
      Recolor: find("recolor", HTMLInputElement).checked,
    },
  });
}

sendSettings();
new ResizeObserver(sendSettings).observe(byId("board"));
for (const box of all("#letters, #recolor")) box.addEventListener("change", sendSettings);
byId("language").addEventListener("click", () => {
  language = document.documentElement.lang === "ja" ? "en" : "ja";
  sendSettings();
});

listenToBoard(send);

const picker = find("file", HTMLInputElement);
document.addEventListener("click", ({ target }) => {
  const button = target instanceof Element ? target.closest("button") : null;
  if (!button) return;
  if (button.dataset.do) send({ Do: button.dataset.do });
  if (button.dataset.region) send({ Do: "brush", Brush: { Paints: true, Region: Number(button.dataset.region) } });
  if (button.id === "crosses") send({ Do: "brush", Brush: { Crosses: true } });
  if ("choose" in button.dataset) picker.click();
});

document.addEventListener("keydown", (event) => {
  const keys = (event.ctrlKey || event.metaKey ? "ctrl+" : "") + event.key.toLowerCase();
  const action = { "ctrl+z": "undo", h: "next", b: "back", escape: "close" }[keys];
  if (!action || event.altKey || (event.shiftKey && action === "undo") || event.target instanceof HTMLSelectElement) return;
  event.preventDefault();
  send({ Do: action });
});

const sizes = find("size", HTMLSelectElement);
for (let n = 5; n <= 16; n++) sizes.add(new Option(`${n}×${n}`, String(n), n === 8, n === 8));
byId("generate").addEventListener("click", () => {
  const [Seed] = crypto.getRandomValues(new Uint32Array(1));
  send({ Do: "generate", Puzzle: { Size: Number(sizes.value), Difficulty: find("grade", HTMLSelectElement).value, Seed } });
});

picker.addEventListener("change", () => {
  if (picker.files?.length) send({ Do: "open", File: picker.files[0] });
  picker.value = ""; // so that the same file can be chosen again
});

/**
 * Opens what was pasted or dropped: a picture, or a board as text.
 * @param {Event} event
 * @param {DataTransfer | null} data
 */
function receive(event, data) {
  event.preventDefault();
  document.body.classList.remove("dropping");
  if (data?.files.length) send({ Do: "open", File: data.files[0] });
  else if (data?.getData("text")) send({ Do: "paste", Text: data.getData("text") });
}

document.addEventListener("paste", (event) => receive(event, event.clipboardData));
document.addEventListener("drop", (event) => receive(event, event.dataTransfer));
document.addEventListener("dragover", (event) => {
  event.preventDefault();
  document.body.classList.add("dropping");
});
document.addEventListener("dragleave", () => document.body.classList.remove("dropping"));
