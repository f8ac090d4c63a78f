// The tab for messages: a template, its faults and doubts, and its previews.

import { byId, fill, html, replaceText } from "./dom.js";
import { Drafts } from "./drafts.js";
import { showExport, startExports } from "./exports.js";
import { agreesWith, showLinks, startLinks } from "./links.js";
import { nothing, problem } from "./results.js";
import { afterTyping, ask, oneAtATime } from "./server.js";
import { sentence, showValues } from "./values.js";

const EMPTY = { template: "", marked: "", fields: [], tokens: [], doubts: [], previews: [], warnings: [] };

const input = byId("template");
let shown = EMPTY;

const drafts = new Drafts(byId("message-example"), {
  read: () => input.value,
  focus: () => input.focus(),
  open({ example, text }) {
    replaceText(input, text ?? example);
    analyse();
  },
});

// An answer for a text that has since changed is dropped, as another is on its way.
export const analyse = oneAtATime(async () => {
  if (byId("messages").hidden) return;
  const template = input.value;
  const answer = template.trim() ? await ask("links", { template }) : EMPTY;
  if (input.value === template) show(answer);
});

export function startMessages() {
  const analyseSoon = afterTyping(analyse);
  input.addEventListener("input", (event) => {
    byId("copy").disabled = true;
    if (input.dataset.replacing) return;
    drafts.save(event);
    analyseSoon();
  });
  startExports();
  startLinks(correct);
  drafts.open();
}

async function correct(change, token) {
  const { template } = shown;
  if (input.value !== template) return; // The word's place is in a text that has since changed.
  const answer = await ask("links", { template, ...change });
  if (input.value !== template) return;
  if (answer.error) {
    showLinks(shown, token);
    return fill(byId("template-fault"), problem(answer.error));
  }
  replaceText(input, answer.template);
  drafts.save();
  show(answer, token);
}

// A faulty template has nothing else to show.
function show(answer, focused) {
  const { error } = answer;
  shown = error ? EMPTY : answer;
  fill(byId("template-fault"), (error ? [error] : shown.warnings).map((fault) => [problem(fault), excerpt(fault)]));
  byId("template-fault").classList.toggle("warning", !error);
  showLinks(shown, focused);
  fill(byId("doubts"), shown.doubts.map(doubt), !error && !shown.doubts.length && html("li", {}, nothing(noDoubts())));
  const previews = shown.previews.map((text) => sentence(text, shown.template));
  fill(byId("previews"), (shown.preview_error ? [problem(shown.preview_error)] : previews).map((each) => html("li", {}, each)));
  showExport(shown.marked);
  showValues(shown);
}

function noDoubts() {
  return shown.fields.length ? "Prosa has no doubts." : "Write a field, such as {produto}, for what changes.";
}

function excerpt({ line, column }) {
  if (!column) return null;
  const letters = Array.from(line ? input.value.split("\n")[line - 1] : input.value);
  const part = (start, end) => letters.slice(Math.max(0, start), end).join("");
  const culprit = html("mark", {}, letters[column - 1] ?? " ");
  return html("code", { class: "excerpt" }, part(column - 31, column - 1), culprit, part(column, column + 30));
}

function doubt({ words, field, reason, start, end }) {
  const token = shown.tokens.findIndex((each) => each.end > start);
  const settle = (field) => html("button", { type: "button", onclick: () => correct({ correction: { start, end, field } }, token) }, agreesWith(field));
  return html(
    "li",
    {},
    html("span", { class: "portuguese", lang: "pt-BR" }, words),
    html("span", { class: "reason" }, `It stays as written, since ${reason}.`),
    settle(field),
    settle(""),
  );
}
