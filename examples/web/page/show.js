// Puts a view on the page, all but its board. Text goes in as text, never as HTML.

import { all, byId, create, find, write } from "./dom.js";

/** @param {View} view */
export function showPage(view) {
  document.body.dataset.state = view.Size > 0 ? "playing" : "empty";
  showWords(view);
  showSettings(view);
  showNote(view.Note);
  showBrushes(view);
  showLinks(view);

  byId("regions").classList.toggle("wrong", !view.Proper);
  for (const [id, is] of Object.entries(view.Shown)) reveal(id, is);
  // Not "disabled", which would throw the keyboard's focus off the button.
  for (const [id, is] of Object.entries(view.Enabled)) byId(id).setAttribute("aria-disabled", String(!is));
}

/**
 * Shows or hides an element. If it had the focus, the hint button takes it.
 * @param {string} id
 * @param {boolean} shown
 */
function reveal(id, shown) {
  if (!shown && document.activeElement === byId(id)) byId("next").focus({ preventScroll: true });
  byId(id).hidden = !shown;
}

/** @param {View} view */
function showWords({ Words }) {
  document.documentElement.lang = Words.Tag;
  document.title = Words.Title;
  for (const element of all("[data-word]")) write(element, Words[element.dataset.word ?? ""]);
  for (const element of all("[data-label]")) element.setAttribute("aria-label", Words[element.dataset.label ?? ""]);
  find("link", HTMLInputElement).placeholder = Words.Link;
}

/** @param {View} view */
function showSettings({ Menus, On }) {
  for (const [id, { Choices, Chosen }] of Object.entries(Menus)) {
    const menu = find(id, HTMLSelectElement);
    Choices.forEach(({ Value, Label }, i) => write(menu.options[i] ?? menu.appendChild(new Option("", Value)), Label));
    menu.value = String(Chosen);
  }
  for (const [id, on] of Object.entries(On)) {
    const element = byId(id);
    if (element instanceof HTMLInputElement) element.checked = on;
    else element.setAttribute("aria-pressed", String(on));
  }
}

/** @param {View["Note"]} note */
function showNote({ Tone, Heading, Text, Caveat, Key, Offer }) {
  byId("note").dataset.tone = Tone;
  for (const [id, text] of Object.entries({ heading: Heading, text: Text, caveat: Caveat, offer: Offer.Label })) {
    write(byId(id), text);
    reveal(id, text !== "");
  }
  byId("offer").dataset.do = Offer.Value;
  const signs = (Key ?? []).map(({ Value, Label }) => Object.assign(document.createElement("li"), { className: Value, textContent: Label }));
  byId("key").replaceChildren(...signs);
  reveal("key", signs.length > 0);
}

/** @param {View} view */
function showBrushes({ Chips, Brush }) {
  const buttons = all("[data-region]");
  for (const spare of buttons.slice(Chips?.length)) spare.remove();
  Chips?.forEach(({ Name, Color, Unused }, region) => {
    const button = buttons[region] ?? byId("brushes").appendChild(newChip(region));
    button.classList.toggle("unused", Unused);
    button.querySelector("i")?.style.setProperty("background", Color);
    write(button.children[1], Name);
  });
  for (const button of all("[data-tool]")) {
    const { tool, region = 0 } = button.dataset;
    button.setAttribute("aria-pressed", String(tool === Brush.Tool && Number(region) === Brush.Region));
  }
}

/** @param {number} region */
function newChip(region) {
  const [button] = create("button", 1);
  button.className = "small chip";
  Object.assign(button.dataset, { tool: "paint", region });
  button.append(...create("i", 1), ...create("span", 1));
  return button;
}

/** @param {View} view */
function showLinks({ Share, Website }) {
  const [field, address] = [find("address", HTMLInputElement), location.origin + location.pathname + Share];
  if (field.value !== address) {
    field.value = address;
    byId("share").classList.remove("done");
  }
  find("website", HTMLAnchorElement).href = Website;
  reveal("website", Website !== "");
}
