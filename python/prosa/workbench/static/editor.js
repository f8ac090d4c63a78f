// A transparent textarea over a coloured copy of its text, which also carries the faults.

import { aligned, isConllu, unpadded, withTabs } from "./columns.js";
import { fill, html, replaceText } from "./dom.js";

const TOKEN = new RegExp(
  [
    /(?<expectation>^\s*%>.*)/,
    /(?<comment>%.*|^#.*)/,
    /(?<functor>[\p{Ll}_][\p{L}\d_]*(?=\()|"[^"]*"(?=\s*:))/u,
    /(?<quoted>'(?:\\.|[^'])*'?|"(?:\\.|[^"])*"?)/,
    /(?<number>\d+(?:\.\d+)?)/,
    /(?<word>[\p{L}\d_]+)/u,
    /(?<mark>[^\p{L}\d_'"%]+)/u,
  ].map((pattern) => pattern.source).join("|"),
  "gu",
);
const CULPRIT = /^(?:[\p{L}\d_]+|'[^']*'|"[^"]*"|.)?/u;
const KINDS_OF_CELL = ["number", "word", "word", "functor", "mark", "mark", "number", "functor"];

export class Editor {
  #root;
  #input;
  #copy;
  #overflow;
  #align;
  #faults = [];
  #currentLine = null;

  constructor(card, { onEdit, onMove }) {
    this.#root = card.querySelector("#editor");
    this.#input = card.querySelector("textarea");
    this.#copy = card.querySelector("pre");
    this.#overflow = card.querySelector("#faults");
    this.#align = card.querySelector("#align");
    let length = 0;
    this.#input.addEventListener("input", (event) => {
      const grown = Math.abs(this.#input.value.length - length) > 1 && event.inputType === "insertText";
      const pasted = grown || event.inputType?.startsWith("insertFrom");
      length = this.#input.value.length;
      if (this.#input.dataset.replacing) return;
      // The browser does not let one edit start inside another.
      if (pasted && this.format === "conllu") setTimeout(() => this.#alignColumns());
      this.#draw();
      onEdit(event);
    });
    for (const event of ["keyup", "click"]) {
      this.#input.addEventListener(event, () => onMove(this.caretLine));
    }
    for (const event of ["copy", "cut"]) {
      this.#input.addEventListener(event, (clipping) => this.#clipWithoutPadding(clipping));
    }
    this.#align.addEventListener("click", () => this.#alignColumns());
    new ResizeObserver(() => this.#draw()).observe(card);
  }

  get text() {
    return this.format === "conllu" ? withTabs(this.#input.value) : this.#input.value;
  }

  set text(text) {
    replaceText(this.#input, isConllu(text) ? aligned(text) : text);
    this.#input.setSelectionRange(0, 0);
    this.#faults = [];
    this.#draw();
    this.#root.scrollTo(0, 0);
  }

  focus() {
    this.#input.focus();
  }

  get caretLine() {
    return this.#input.value.slice(0, this.#input.selectionStart).split("\n").length;
  }

  get format() {
    const text = this.#input.value;
    if (/^\s*\{.*\}\s*\n\s*\{/.test(text)) return "jsonl";
    if (/^\s*[{[]/.test(text)) return "json";
    return isConllu(text) ? "conllu" : "pl";
  }

  mark(faults, currentLine) {
    this.#faults = faults.filter((fault) => fault.line && !fault.file);
    this.#currentLine = currentLine;
    this.#draw();
  }

  goTo(line, column) {
    const lines = this.#input.value.split("\n", line);
    const before = [...lines.slice(0, line - 1), split(lines[line - 1] ?? "", column)[0]];
    const offset = before.join("\n").length;
    this.#input.setSelectionRange(offset, offset);
    this.#copy.children[line - 1]?.scrollIntoView({ block: "nearest", inline: "start" });
    if (column) this.#input.focus({ preventScroll: true });
  }

  #alignColumns() {
    const line = this.caretLine;
    replaceText(this.#input, aligned(this.#input.value));
    this.#draw();
    this.goTo(line);
  }

  #clipWithoutPadding(event) {
    const { value, selectionStart, selectionEnd } = this.#input;
    if (this.format !== "conllu" || selectionStart === selectionEnd) return;
    event.preventDefault();
    event.clipboardData.setData("text/plain", unpadded(value.slice(selectionStart, selectionEnd)));
    if (event.type === "cut") document.execCommand("delete");
  }

  #draw() {
    const { value } = this.#input;
    const table = this.format === "conllu";
    this.#root.classList.toggle("table", table);
    this.#align.hidden = !table || aligned(value) === value;
    const colour = table ? colouredCells : coloured;
    fill(this.#copy, value.split("\n").map((text, index) => this.#line(text, index + 1, colour)));
    const tooLong = this.#faults.filter((fault) => !this.#showsBesideItsLine(fault));
    fill(this.#overflow, tooLong.map((fault) => this.#faultBelow(fault)));
  }

  #line(text, number, colour) {
    const fault = this.#faults.find((each) => each.line === number);
    const line = html("div", { class: "line", "data-line": number });
    line.classList.toggle("current", number === this.#currentLine);
    line.classList.toggle("faulty", Boolean(fault));
    if (fault?.column && colour === coloured) {
      const [before, rest] = split(text, fault.column);
      const [word] = rest.match(CULPRIT);
      const culprit = html("span", { class: "culprit", "data-column": fault.column }, word);
      fill(line, coloured(before), culprit, coloured(rest.slice(word.length)));
    } else fill(line, colour(text));
    return line;
  }

  #showsBesideItsLine(fault) {
    const line = this.#copy.children[fault.line - 1];
    if (!line || line.querySelector(".fault")) return false;
    const note = line.appendChild(html("span", { class: "fault" }, cause(fault)));
    const fits = note.offsetLeft + note.offsetWidth < this.#root.clientWidth;
    if (!fits) note.remove();
    return fits;
  }

  #faultBelow(fault) {
    const place = html("span", { class: "place" }, [fault.line, fault.column].filter(Boolean).join(":"));
    const onclick = () => this.goTo(fault.line, fault.column ?? 1);
    return html("li", {}, html("button", { type: "button", onclick }, place, cause(fault)));
  }
}

const cause = ({ message }) => message.replace(/ \(allowed: .*/, "");

// Columns count characters, and an emoji is two units of a JavaScript string.
function split(line, column) {
  const before = Array.from(line).slice(0, (column ?? 1) - 1).join("");
  return [before, line.slice(before.length)];
}

function coloured(line) {
  return Array.from(line.matchAll(TOKEN), ({ 0: text, groups }) => {
    const kind = Object.keys(groups).find((name) => groups[name] !== undefined);
    return html("span", { class: kind }, text);
  });
}

function colouredCells(line) {
  if (line.startsWith("#")) return coloured(line);
  return line.split(/(?<=\t)/).map((cell, at) => html("span", { class: KINDS_OF_CELL[at] ?? "mark" }, cell));
}
