// A box for each of a message's fields, and what the message says for those values.

import { byId, fill, html } from "./dom.js";
import { colourOf } from "./links.js";
import { nothing, problem } from "./results.js";
import { afterTyping, ask, oneAtATime } from "./server.js";

const WORD = /([\p{L}\p{M}\d]+(?:\(\p{L}+\))?)/u;

const typed = new Map();
let shown = { fields: [] };

export function showValues(analysis) {
  if (String(analysis.fields) !== String(shown.fields)) fill(byId("values"), analysis.fields.map(valueBox));
  shown = analysis;
  fill(byId("tried"));
  tryValues();
}

const tryValues = oneAtATime(async () => {
  const { template, fields } = shown;
  const isBlank = (field) => !typed.get(field)?.trim();
  if (fields.every(isBlank)) return fill(byId("tried"));
  const values = Object.create(null);
  for (const field of fields) put(values, field.match(/[^.[\]]+/g), valueOf(typed.get(field) ?? ""));
  const { text, error } = await ask("format", { template, values });
  if (template !== shown.template) return;
  const waiting = error?.field && isBlank(error.field);
  fill(byId("tried"), waiting ? nothing(`Fill in ${error.field}.`) : error ? problem(error) : sentence(text, template));
});

// Underlines the words that the template does not have: the values, and what they changed.
export function sentence(text, template) {
  const written = new Set(template.replace(/\{.*?\}|\]\(.*?\)/g, " ").toLowerCase().split(WORD));
  const marked = (part, at) => (at % 2 && !written.has(part.toLowerCase()) ? html("mark", {}, part) : part);
  return html("span", { class: "portuguese", lang: "pt-BR" }, text.split(WORD).map(marked));
}

function valueBox(field) {
  const trySoon = afterTyping(tryValues);
  const oninput = ({ target }) => {
    typed.set(field, target.value);
    trySoon();
  };
  const box = html("input", { value: typed.get(field) ?? "", autocomplete: "off", oninput });
  return html("label", {}, html("b", { class: colourOf(field) }, field), box);
}

// The field pedido.itens[0] is a path through an object and a list.
function put(holder, [step, ...rest], value) {
  if (rest.length === 0) return (holder[step] = value);
  if (!Object.hasOwn(holder, step) || typeof holder[step] !== "object") {
    holder[step] = /^\d+$/.test(rest[0]) ? [] : Object.create(null);
  }
  put(holder[step], rest, value);
}

// A value goes as the text that was typed, as on the command line. A semicolon parts a list.
const valueOf = (text) => (text.includes(";") ? text.split(";").map((part) => part.trim()).filter(Boolean) : text);
