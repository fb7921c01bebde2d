// The line to the coach, which runs in a worker, and the storage that keeps its state between visits.

import { byId } from "./dom.js";

const storageKey = "meowdoku-coach";

// The tab's own storage comes first, so that two tabs each keep their game across a reload.
const stores = /** @type {const} */ (["sessionStorage", "localStorage"]);

function load() {
  try {
    return stores.map((store) => window[store].getItem(storageKey)).find(Boolean) ?? "";
  } catch {
    return ""; // storage is switched off
  }
}

/**
 * Saves to each store that will take it, and tells the player if one is switched off or full.
 * @param {string} text
 */
function save(text) {
  const taken = stores.map((store) => {
    try {
      window[store].setItem(storageKey, text);
      return true;
    } catch {
      return false;
    }
  });
  byId("unsaved").hidden = taken.every(Boolean);
}

export class Coach {
  /** @type {Worker | undefined} */
  #worker;

  /** @type {Action[]} Those that the worker has. */
  #sent = [];

  /** @type {Action[]} Those made while it is busy go to it together, so a drag never lags behind. */
  #waiting = [];

  #saved = load();
  #show;

  /** @param {(reply: Reply, actions: Action[]) => void} show */
  constructor(show) {
    this.#show = show;
  }

  /** Starts from the saved state. Starting again is how work that takes too long is stopped. */
  start() {
    this.#worker?.terminate();
    this.#worker = new Worker("worker.js");
    this.#worker.onerror = breakDown;
    this.#worker.onmessage = ({ data }) => (data ? this.#receive(data) : breakDown());
    [this.#sent, this.#waiting] = [[], []];
    this.send({ Do: "start", Text: this.#saved, Language: navigator.language });
  }

  /** @param {Action[]} actions */
  send(...actions) {
    this.#waiting.push(...actions);
    if (this.#sent.length === 0 && this.#waiting.length > 0) {
      for (const delay of byId("working").getAnimations()) delay.currentTime = 0; // so a long drag does not count as one long wait
      [this.#sent, this.#waiting] = [this.#waiting, []];
      this.#worker?.postMessage(this.#sent);
    }
    document.body.setAttribute("aria-busy", String(this.#sent.length > 0));
  }

  /** @param {string} name */
  isDoing(name) {
    return [...this.#sent, ...this.#waiting].some((action) => action.Do === name);
  }

  /** @param {Reply} reply */
  #receive(reply) {
    if (reply.saved !== this.#saved) save((this.#saved = reply.saved));
    this.#show(reply, this.#sent);
    this.#sent = [];
    this.send();
  }
}

function breakDown() {
  document.body.dataset.state = "broken";
  document.body.removeAttribute("aria-busy");
}
