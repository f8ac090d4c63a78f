// A message's words, each with an arc to the field that it agrees with. A click on a word offers
// the other fields, and a click on a field offers the other roles.

import { drawArcs } from "./arcs.js";
import { byId, fill, html } from "./dom.js";

const COLOURS = 5;
const JOINABLE = 4;
const ROLES = {
  noun: "a kind of thing: mochila azul",
  person: "one or more people: Ana Reis",
  name: "a firm or a team: Loja Azul",
  place: "it takes its article: a Bahia",
  count: "how many: 3 arquivos",
  amount: "money, a share or a measure",
  date: "a date, a time or a duration",
  adjective: "it agrees too: vencida",
  label: "printed as given: a title, a code",
};

let shown = { tokens: [], fields: [] };
let correct;

// `onCorrect(change, token)` gets a link's `correction` or a field's `recast`, as /api/links does.
export function startLinks(onCorrect) {
  correct = onCorrect;
  new ResizeObserver(drawArcs).observe(byId("words"));
  byId("link-menu").addEventListener("keydown", (event) => {
    const step = { ArrowDown: "nextElementSibling", ArrowUp: "previousElementSibling" }[event.key];
    if (step) event.preventDefault();
    document.activeElement[step]?.focus();
  });
}

// `focused` is the place of a token among them all, which a correction does not change.
export function showLinks(analysis, focused = document.activeElement.dataset.token) {
  shown = analysis;
  byId("link-menu").hidePopover();
  fill(byId("words"), analysis.tokens.map(piece));
  byId("words").querySelector(`[data-token="${focused}"]`)?.focus();
  drawArcs();
}

export const colourOf = (field) => (shown.fields.includes(field) ? `field-${shown.fields.indexOf(field) % COLOURS}` : "field-joined");

export const agreesWith = (field) => (field ? ["Agrees with ", html("b", { class: colourOf(field) }, field)] : "Never changes");

function piece(token, at) {
  if (token.kind === "break") return html("br");
  const isField = token.kind === "field";
  if (!isField && token.kind !== "word") return [token.before, html("span", { class: "other" }, token.text)];
  const role = isField && shown.roles[token.text];
  const doubt = shown.doubts.find(({ start, end }) => start < token.end && token.start < end);
  const items = () => [isField ? roleItems(token) : [], !isField || role === "adjective" ? linkItems(token, at) : []].flat();
  const colour = isField ? `field ${colourOf(token.text)}` : token.field && colourOf(token.field);
  const attributes = {
    type: "button",
    class: [colour, token.field && "linked", token.marked && "marked", doubt && "doubted"].filter(Boolean).join(" "),
    title: [isField ? "Say what this field holds" : state(token), doubt?.reason].filter(Boolean).join(". "),
    "aria-haspopup": "menu",
    "data-token": at,
    "data-name": isField && token.text,
    "data-field": token.field ?? false,
    onclick: ({ currentTarget }) => openMenu(currentTarget, items(), at),
  };
  return [token.before, html("button", attributes, token.text, isField && [" ", html("small", {}, role)])];
}

function state({ field, marked }) {
  const link = field ? `Agrees with ${field}` : "Never changes";
  return marked ? `${link}, by your mark` : link;
}

function roleItems({ text: field }) {
  return Object.entries(ROLES).map(([role, meaning]) => ({
    label: [html("b", { class: colourOf(field) }, role), " ", html("span", { class: "aside" }, meaning)],
    checked: role === shown.roles[field],
    change: { recast: { field, role } },
  }));
}

// A field that only gives another's gender is nothing to agree with.
function linkItems({ start, end, field: own }, at) {
  const printed = shown.tokens.filter(({ kind }, other) => kind === "field" && other !== at).map(({ text }) => text);
  const named = [...shown.tokens, ...shown.doubts].map(({ field }) => field).filter(Boolean);
  return Array.from(new Set([...printed, ...named, ...joinedNear(at), ""]), (field) => ({
    label: agreesWith(field),
    checked: field === (own ?? ""),
    change: { correction: { start, end, field } },
  }));
}

// Each run of the nearest fields that have a gender, as a+b.
function joinedNear(word) {
  const nearest = shown.tokens
    .flatMap(({ kind, text }, at) => (kind === "field" && /noun|person|name|place/.test(shown.roles[text]) ? { text, at } : []))
    .sort((one, other) => Math.abs(one.at - word) - Math.abs(other.at - word))
    .slice(0, JOINABLE)
    .sort((one, other) => one.at - other.at);
  const names = Array.from(new Set(nearest.map(({ text }) => text)));
  return names.flatMap((_, first) => names.slice(first + 1).map((_, more) => names.slice(first, first + more + 2).join("+")));
}

function openMenu(opener, items, token) {
  const item = ({ label, checked, change }) =>
    html("button", { type: "button", role: "menuitemradio", "aria-checked": String(checked), onclick: () => correct(change, token) }, label);
  const menu = byId("link-menu");
  fill(menu, items.map(item));
  menu.showPopover();
  const { left, bottom } = opener.getBoundingClientRect();
  menu.style.left = `${Math.min(left, innerWidth - menu.offsetWidth - 8)}px`;
  menu.style.top = `${Math.min(bottom + 6, innerHeight - menu.offsetHeight - 8)}px`;
  menu.querySelector("[aria-checked=true]")?.focus();
}
