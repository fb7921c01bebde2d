// Sends what the player does to the coach, and shows what comes back. The logic and the state are all in Go.

import { focusBoard, listenToBoard, showBoard } from "./board.js";
import { Coach } from "./coach.js";
import { all, byId, find } from "./dom.js";
import { showPage } from "./show.js";
import { ignoreStrayTaps, jumpToTop } from "./taps.js";

const coach = new Coach((reply, actions) => {
  /** @type {View} */
  const view = JSON.parse(reply.view);
  showPage(view);
  showBoard(view, reply);

  /** @param {string[]} names */
  const did = (...names) => actions.some((action) => names.includes(action.Do));
  // A link leaves the address once it is open, or a reload would open it again over a later game.
  if (actions.some(({ Text }) => Text && Text === location.hash)) history.replaceState(null, "", location.pathname + location.search);
  const handsOverBoard = did("open", "paste", "sample", "generate", "brush");
  if (handsOverBoard && !view.Failed) focusBoard();
  // On a phone, the buttons for these lie below the board and the note.
  if (handsOverBoard || did("solution", "original")) jumpToTop();
  else if (did("next", "back", "skip")) byId("note").scrollIntoView({ block: "nearest" });
});

/** @param {Action[]} actions */
const send = (...actions) => coach.send(...actions);
const sendWidth = () => send({ Do: "resize", Number: Math.round(byId("board").clientWidth * devicePixelRatio) });

function followLink() {
  if (location.hash.startsWith("#board")) send({ Do: "paste", Text: location.hash });
}

coach.start();
followLink();
addEventListener("hashchange", followLink);
new ResizeObserver(sendWidth).observe(byId("board"));
ignoreStrayTaps();
listenToBoard(send);

byId("stop").addEventListener("click", () => {
  coach.start();
  sendWidth();
});

const picker = find("file", HTMLInputElement);
document.addEventListener("click", ({ target }) => {
  const button = target instanceof Element ? target.closest("button") : null;
  if (!button) return;
  if (button.dataset.do) send({ Do: button.dataset.do });
  if (button.dataset.tool) send({ Do: "brush", Brush: { Tool: button.dataset.tool, Region: Number(button.dataset.region ?? 0) } });
  if ("choose" in button.dataset) picker.click();
});

for (const box of all('[type="checkbox"]')) box.addEventListener("change", () => send({ Do: box.id }));
for (const { id } of all("select")) {
  const menu = find(id, HTMLSelectElement);
  menu.addEventListener("change", () => send({ Do: id, Number: Number(menu.value) }));
}

document.addEventListener("keydown", (event) => {
  const keys = (event.ctrlKey || event.metaKey ? `ctrl+${event.shiftKey ? "shift+" : ""}` : "") + event.key.toLowerCase();
  const action = { "ctrl+z": "undo", "ctrl+y": "redo", "ctrl+shift+z": "redo", h: "next", b: "back", s: "skip", escape: "close" }[keys];
  // A menu takes letters and Escape for itself, and a field takes every key.
  const takers = keys.startsWith("ctrl+") ? "#link" : "#link, select";
  if (!action || event.altKey || (event.target instanceof Element && event.target.matches(takers))) return;
  event.preventDefault();
  send({ Do: action });
});

byId("generate").addEventListener("click", () => {
  const [seed] = crypto.getRandomValues(new Uint32Array(1));
  if (!coach.isDoing("generate")) send({ Do: "generate", Number: seed >>> 1 });
});

byId("share").addEventListener("click", async () => {
  const address = find("address", HTMLInputElement);
  try {
    await navigator.clipboard.writeText(address.value);
    byId("share").classList.add("done");
  } catch {
    address.focus(); // the browser keeps its clipboard from this page, so the player copies it
    address.select();
  }
});

picker.addEventListener("change", () => {
  if (picker.files?.length) send({ Do: "open", File: picker.files[0] });
  picker.value = ""; // so that the same file can be chosen again
});

// A phone can paste only into a field.
byId("linked").addEventListener("submit", (event) => {
  event.preventDefault();
  const field = find("link", HTMLInputElement);
  send({ Do: "paste", Text: field.value });
  field.value = "";
});

/**
 * Opens what was pasted or dropped: a picture, a link, or a board as text.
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
