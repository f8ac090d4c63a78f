// The message as a program takes it: a marked template, or its branches in another format.

import { byId, fill } from "./dom.js";
import { problem } from "./results.js";
import { ask, oneAtATime } from "./server.js";

let marked = "";

const chosen = () => byId("formats").querySelector("[aria-pressed=true]");

export function startExports() {
  for (const button of byId("formats").children) {
    button.addEventListener("click", () => {
      chosen().setAttribute("aria-pressed", false);
      button.setAttribute("aria-pressed", true);
      showExport(marked);
    });
  }
  byId("copy").addEventListener("click", copy);
}

export function showExport(template) {
  marked = template;
  byId("format-use").textContent = chosen().title;
  show({ text: chosen().value ? "" : marked });
  exportMarked();
}

const exportMarked = oneAtATime(async () => {
  const [template, to] = [marked, chosen().value];
  const answer = template && to && (await ask("export", { template, to }));
  if (answer && template === marked && to === chosen().value) show(answer);
});

function show({ text, error }) {
  fill(byId("marked"), error ? problem(error) : text);
  byId("marked").setAttribute("aria-busy", Boolean(marked) && !text && !error);
  byId("copy").textContent = "Copy";
  byId("copy").disabled = !text;
}

// A page that a proxy serves over plain HTTP has no navigator.clipboard.
async function copy() {
  getSelection().selectAllChildren(byId("marked"));
  const copied = await navigator.clipboard?.writeText(byId("marked").textContent).then(() => true, () => false);
  byId("copy").textContent = copied || document.execCommand("copy") ? "Copied" : "Press Ctrl-C";
}
