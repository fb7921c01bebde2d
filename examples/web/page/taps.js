// A button can move the page, and the second tap of a double tap would then press whatever took its place.

const doubleTapMilliseconds = 600;
const fingerPixels = 32;

/** @type {{button: Element, top: number, x: number, y: number, time: number} | undefined} */
let last;

/** @param {MouseEvent} event */
function isStray({ target, clientX, clientY }) {
  if (!last || performance.now() - last.time > doubleTapMilliseconds) return false;
  const missed = target instanceof Node && !last.button.contains(target);
  return missed && last.button.getBoundingClientRect().top !== last.top && Math.hypot(clientX - last.x, clientY - last.y) < fingerPixels;
}

export function ignoreStrayTaps() {
  for (const type of /** @type {const} */ (["pointerdown", "mousedown", "click"])) {
    addEventListener(type, (event) => {
      const button = event.target instanceof Element ? event.target.closest("button") : null;
      if (isStray(event)) {
        event.stopPropagation();
        event.preventDefault();
      } else if (type === "click" && event.detail > 0 && button) { // a key's click has no place
        last = { button, top: button.getBoundingClientRect().top, x: event.clientX, y: event.clientY, time: performance.now() };
      }
    }, { capture: true });
  }
}

/** Brings the board and the note into view. A player who has tired of waiting may be tapping again just now. */
export function jumpToTop() {
  scrollTo(0, 0);
  if (last) last.time = performance.now();
}
