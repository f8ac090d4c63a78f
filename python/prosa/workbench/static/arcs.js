// An arc from each linked word to its field. If that is on another row, or is not printed, its name
// stands over the word instead.

import { byId, fill, svg } from "./dom.js";

const TALLEST_ARC = 34;
const LABEL_RISES = [3, 15, 27];
const LONGEST_LABEL = 28;
const LABEL_GAP = 6;

export function drawArcs() {
  const frame = byId("arcs").getBoundingClientRect();
  const placed = (element) => {
    const { left, width, top } = element.getBoundingClientRect();
    return { x: left + width / 2 - frame.left, y: top - frame.top, ...element.dataset, style: element.className };
  };
  const all = (selector) => Array.from(byId("words").querySelectorAll(selector), placed);
  const [fields, words, labels] = [all(".field"), all(".linked"), []];
  fill(byId("arcs"));
  for (const word of words) {
    const distance = (field) => Math.abs(field.x - word.x);
    const nearest = (name) => fields.filter((field) => field.name === name && onOneRow(field, word)).sort((one, other) => distance(one) - distance(other))[0];
    const targets = word.field.split("+").map(nearest);
    if (targets.every(Boolean)) byId("arcs").append(...targets.map((field) => arc(word, field)));
    else label(word, labels, frame.width);
  }
}

const onOneRow = (one, other) => Math.abs(one.y - other.y) < 12;

function arc(from, to) {
  const distance = Math.abs(to.x - from.x);
  const rise = Math.min(TALLEST_ARC, 1.9 * Math.sqrt(distance)) * (4 / 3);
  const end = to.x + Math.sign(from.x - to.x) * Math.max(2, 18 - distance / 20);
  return svg("path", { class: from.style, d: `M${from.x} ${from.y} C${from.x} ${from.y - rise} ${end} ${to.y - rise} ${end} ${to.y}` });
}

// A label takes the lowest line that is free. Neighbours with one field share it.
function label(word, labels, width) {
  const { field } = word;
  const name = field.length > LONGEST_LABEL ? `${field.slice(0, LONGEST_LABEL / 2)}…${field.slice(1 - LONGEST_LABEL / 2)}` : field;
  const text = byId("arcs").appendChild(svg("text", { class: word.style }, name));
  const half = text.getComputedTextLength() / 2 + LABEL_GAP;
  const x = Math.max(half, Math.min(word.x, width - half));
  const near = labels.filter((other) => onOneRow(other, word) && Math.abs(other.x - x) < other.half + half);
  const rise = LABEL_RISES.find((each) => near.every((other) => other.rise !== each));
  if (!rise || near.at(-1)?.field === field) return text.remove();
  text.setAttribute("x", x);
  text.setAttribute("y", word.y - rise);
  labels.push({ field, x, y: word.y, half, rise });
}
