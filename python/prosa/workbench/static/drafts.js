// A menu of examples and of the user's own texts. Only an edit changes a saved text: choosing
// another, undoing that choice or typing over it leaves it as it was.

import { fill, html } from "./dom.js";
import { recall, remember } from "./storage.js";

const TITLE_LENGTH = 44;

export class Drafts {
  #menu;
  #read;
  #own = html("optgroup", { label: "Your texts" });
  #unsaved = html("option", { value: "" }, "A new text");
  #delete = html("button", { type: "button", title: "Delete this text" }, "Delete");
  #shown = { choice: "", text: "" };
  #left = new Map(); // The choice that each text had when it left the editor.

  // `read` gives the editor's text. `open` gets {text, settings} for a text of the user's, and
  // {example} for an example.
  constructor(menu, { read, open, focus }) {
    this.#menu = menu;
    this.#read = read;
    this.open = async () => {
      const choice = menu.value;
      this.#show(choice, "");
      await open(this.#saved(choice) ?? (choice ? { example: choice } : { text: "" }));
      if (menu.value === choice) this.#shown.text = read();
    };
    const startAfresh = () => {
      this.#list("");
      this.open();
      focus();
    };
    this.#delete.addEventListener("click", () => {
      remember(menu.id, this.#all().filter(({ id }) => id !== menu.value));
      startAfresh();
    });
    const first = menu.value;
    menu.prepend(this.#own);
    menu.parentElement.after(html("span", { class: "controls" }, html("button", { type: "button", onclick: startAfresh }, "New"), this.#delete));
    menu.addEventListener("change", this.open);
    menu.addEventListener("focus", () => this.#list(menu.value)); // Another tab may have added some.
    this.#list(recall(`${menu.id}-choice`, first));
    if (!menu.value) this.#list(first);
  }

  get isOwn() {
    return Boolean(this.#saved(this.#menu.value));
  }

  // `event` is the input event, if there is one.
  save(event, settings = {}) {
    const text = this.#read();
    const back = event?.inputType?.startsWith("history") && this.#left.get(text);
    if (back && (this.#saved(back)?.text === text || this.#isExample(back))) return this.#show(back, text);
    if (!text.trim()) return this.#show("", text);
    const { choice, text: before } = this.#shown;
    // What another tab has changed meanwhile is no longer this tab's to overwrite.
    const continued = this.#saved(choice)?.text === before && (!event || isEdit(before, text));
    const id = continued ? choice : `text-${Date.now()}-${Math.random()}`;
    remember(this.#menu.id, [{ id, text, settings }, ...this.#all().filter((draft) => draft.id !== id)]);
    this.#show(id, text);
  }

  #show(choice, text) {
    if (choice !== this.#shown.choice) this.#left.set(this.#shown.text, this.#shown.choice);
    this.#shown = { choice, text };
    remember(`${this.#menu.id}-choice`, choice);
    this.#list(choice);
  }

  #all() {
    return recall(this.#menu.id, []);
  }

  #saved(choice) {
    return this.#all().find(({ id }) => id === choice);
  }

  #isExample(choice) {
    return Array.from(this.#menu.lastElementChild.children).some(({ value }) => value === choice);
  }

  #list(chosen) {
    const drafts = this.#all();
    fill(this.#own, drafts.map(({ id, text }) => html("option", { value: id }, title(text))));
    this.#own.hidden = drafts.length === 0;
    if (chosen) this.#unsaved.remove();
    else this.#menu.prepend(this.#unsaved);
    this.#menu.value = chosen;
    this.#delete.disabled = !this.isOwn;
  }
}

// An edit keeps at least half of a text, at its two ends.
function isEdit(before, after) {
  const most = Math.min(before.length, after.length);
  let [start, end] = [0, 0];
  while (start < most && before[start] === after[start]) start += 1;
  while (start + end < most && before.at(-1 - end) === after.at(-1 - end)) end += 1;
  const lost = before.length - start - end;
  return lost <= Math.max(1, before.length / 2);
}

// A title leaves out the notation, in which all texts are alike.
function title(text) {
  const words = text.replace(/\^\??\[|\]\(.*?\)|\w+\(|[()[\]"_]|\s+/g, " ").replace(/[ ,]{2,}/g, " ").trim();
  return words.length > TITLE_LENGTH ? `${words.slice(0, TITLE_LENGTH)}…` : words;
}
