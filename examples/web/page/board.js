// The board: a canvas that the coach draws, under a grid of elements for the keyboard and screen readers.

import { all, byId, create, find } from "./dom.js";

const jitterPixels = 6; // less than a finger moves before a browser begins to scroll

const grid = byId("cells");
let size = 0;

/** @type {HTMLElement[]} in reading order */
let cells = [];

/**
 * @param {View} view
 * @param {Reply} reply
 */
export function showBoard(view, { pixels, width }) {
  if (view.Size !== size) layOut(view.Size);
  grid.classList.toggle("brushing", view.Brush.Tool !== "");
  view.Cells?.forEach(({ Label, Wrong }, i) => {
    cells[i].setAttribute("aria-label", Label);
    cells[i].setAttribute("aria-invalid", String(Wrong));
  });
  if (width === 0) return;
  const canvas = find("picture", HTMLCanvasElement);
  if (canvas.width !== width || canvas.height !== width) canvas.width = canvas.height = width;
  canvas.getContext("2d")?.putImageData(new ImageData(pixels, width), 0, 0);
}

export function focusBoard() {
  cells.find((cell) => cell.tabIndex === 0)?.focus({ preventScroll: true });
}

/** @param {number} newSize */
function layOut(newSize) {
  const hadFocus = grid.contains(document.activeElement);
  size = newSize;
  cells = create("div", size * size);
  cells.forEach((cell, i) => {
    cell.setAttribute("role", "gridcell");
    cell.tabIndex = i === 0 ? 0 : -1;
  });
  const rows = create("div", size);
  rows.forEach((row, i) => {
    row.setAttribute("role", "row");
    row.append(...cells.slice(i * size, (i + 1) * size));
  });
  grid.replaceChildren(...rows);
  for (const edge of all("#rows, #columns")) edge.replaceChildren(...create("span", size, (i) => String(i + 1)));
  byId("table").style.setProperty("--size", String(size));
  if (hadFocus) focusBoard();
}

/** @param {(...actions: Action[]) => void} send */
export function listenToBoard(send) {
  /** @type {{pointer: number, x: number, y: number, dragging: boolean} | undefined} */
  let stroke;

  /** @param {PointerEvent} event */
  const cellUnder = (event) => {
    const box = grid.getBoundingClientRect();
    return `${Math.floor(((event.clientY - box.top) / box.height) * size)},${Math.floor(((event.clientX - box.left) / box.width) * size)}`;
  };

  // Or Chromium takes a quick drag for a fling, and swallows the next tap to stop it. Only the first move can be refused.
  grid.addEventListener("touchmove", (event) => {
    if (!stroke || !event.cancelable || event.touches.length > 1) return;
    const { clientX, clientY } = event.touches[0];
    const sideways = Math.abs(clientX - stroke.x) > Math.max(Math.abs(clientY - stroke.y), jitterPixels);
    if (sideways || stroke.dragging || grid.classList.contains("brushing")) event.preventDefault();
  }, { passive: false });
  grid.addEventListener("pointerdown", (event) => {
    if (event.button !== 0 || !event.isPrimary) return;
    grid.setPointerCapture(event.pointerId);
    stroke = { pointer: event.pointerId, x: event.clientX, y: event.clientY, dragging: false };
    send({ Do: "press", Cell: cellUnder(event) });
  });
  grid.addEventListener("pointermove", (event) => {
    if (stroke?.pointer !== event.pointerId) return;
    // A fingertip that rolls over a cell's edge is still a tap.
    const [across, down] = [Math.abs(event.clientX - stroke.x), Math.abs(event.clientY - stroke.y)];
    if (!stroke.dragging && Math.hypot(across, down) <= grid.clientWidth / size / 2) return;
    // With no brush in hand, a finger that sets off up or down is scrolling the page.
    const scrolls = !stroke.dragging && event.pointerType !== "mouse" && down >= across && !grid.classList.contains("brushing");
    stroke = scrolls ? undefined : { ...stroke, dragging: true };
    send(scrolls ? { Do: "cancel" } : { Do: "drag", Cell: cellUnder(event) });
  });
  for (const [type, action] of /** @type {const} */ ([["pointerup", "release"], ["pointercancel", "cancel"]])) {
    grid.addEventListener(type, (event) => {
      if (stroke?.pointer !== event.pointerId) return;
      stroke = undefined;
      send({ Do: action });
    });
  }

  grid.addEventListener("focusin", (event) => {
    for (const cell of cells) cell.tabIndex = cell === event.target ? 0 : -1;
  });
  grid.addEventListener("keydown", (event) => {
    const at = cells.findIndex((cell) => cell === event.target);
    const [row, col] = [Math.floor(at / size), at % size];
    const move = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] }[event.key];
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    if (event.key === " " || event.key === "Enter") {
      send({ Do: "press", Cell: `${row},${col}` }, { Do: "release" });
    } else if (move) {
      const [toRow, toCol] = [row + move[0], col + move[1]];
      if (Math.min(toRow, toCol) >= 0 && Math.max(toRow, toCol) < size) {
        cells[toRow * size + toCol].focus();
        if (event.shiftKey) send({ Do: "sweep", From: `${row},${col}`, Cell: `${toRow},${toCol}` });
      }
    } else {
      return;
    }
    event.preventDefault();
  });
}
