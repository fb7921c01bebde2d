// Puts a view on the page, all but its board. Text goes in as text, never as HTML.

import { all, byId, create, find, write } from "./dom.js";

/** @param {View} view */
export function showPage(view) {
  document.body.dataset.state = view.Size > 0 ? "playing" : "empty";
  showWords(view);
  showNote(view.Note);
  showBrushes(view);

  write(byId("next"), view.Next);
  write(byId("regions"), view.Regions);
  byId("regions").classList.toggle("wrong", !view.Proper);
  reveal("undo", !view.InHint);
  reveal("back", view.InHint);
  reveal("close", view.InHint);
  reveal("original", view.HasOriginal);
  // Not "disabled", which would throw the keyboard's focus off the button.
  byId("undo").setAttribute("aria-disabled", String(!view.CanUndo));
  byId("back").setAttribute("aria-disabled", String(!view.CanGoBack));
  byId("original").setAttribute("aria-pressed", String(view.ShowsOriginal));
  byId("solution").setAttribute("aria-pressed", String(view.ShowsSolution));
}

/**
 * Shows or hides a button. If it had the focus, the hint button takes it.
 * @param {string} id
 * @param {boolean} shown
 */
function reveal(id, shown) {
  if (!shown && document.activeElement === byId(id)) byId("next").focus({ preventScroll: true });
  byId(id).hidden = !shown;
}

/** @param {View} view */
function showWords({ Words, Grades }) {
  document.documentElement.lang = Words.Tag;
  document.title = Words.Title;
  for (const element of all("[data-word]")) write(element, Words[element.dataset.word ?? ""]);
  for (const element of all("[data-label]")) element.setAttribute("aria-label", Words[element.dataset.label ?? ""]);
  const menu = find("grade", HTMLSelectElement);
  Grades.forEach(({ Value, Label }, i) => write(menu.options[i] ?? menu.appendChild(new Option("", Value)), Label));
}

/** @param {View["Note"]} note */
function showNote({ Tone, Heading, Text, Offer }) {
  byId("note").dataset.tone = Tone;
  write(byId("heading"), Heading);
  byId("heading").hidden = Heading === "";
  write(byId("text"), Text);
  write(byId("offer"), Offer.Label);
  byId("offer").dataset.do = Offer.Value;
  reveal("offer", Offer.Value !== "");
}

/** @param {View} view */
function showBrushes({ Chips, Brush, Gesture }) {
  write(byId("gesture"), Gesture);
  byId("crosses").setAttribute("aria-pressed", String(Brush.Crosses));
  const buttons = all("[data-region]");
  for (const spare of buttons.slice(Chips?.length)) spare.remove();
  Chips?.forEach(({ Name, Color, Unused }, region) => {
    const button = buttons[region] ?? byId("brushes").appendChild(newChip(region));
    button.setAttribute("aria-pressed", String(Brush.Paints && Brush.Region === region));
    button.classList.toggle("unused", Unused);
    button.querySelector("i")?.style.setProperty("background", Color);
    write(button.children[1], Name);
  });
}

/** @param {number} region */
function newChip(region) {
  const [button] = create("button", 1);
  button.className = "small chip";
  button.dataset.region = String(region);
  button.append(...create("i", 1), ...create("span", 1));
  return button;
}
