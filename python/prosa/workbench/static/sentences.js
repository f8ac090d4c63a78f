// The tab for clauses, JSON and trees: the editor, its settings, and what the server makes of them.

import { byId } from "./dom.js";
import { Drafts } from "./drafts.js";
import { Editor } from "./editor.js";
import { showCandidates, showOutput, showPrinted, showReasons } from "./results.js";
import { afterTyping, ask, oneAtATime } from "./server.js";
import { offerSettings, restoreSettings, settings, startSettings } from "./settings.js";
import { showTree, startTree } from "./tree.js";

const CANDIDATES = 6;

let shown = { input: null, sentences: [], errors: [] };
let earlier = [];
let chosen = 0;
let ready = false;

const editor = new Editor(byId("input-card"), {
  onEdit(event) {
    drafts.save(event, settings());
    realiseSoon();
  },
  onMove(line) {
    if (sentenceAt(line) !== chosen) show(sentenceAt(line));
  },
});

const drafts = new Drafts(byId("example"), {
  read: () => editor.text,
  focus: () => editor.focus(),
  async open({ example, text, settings: saved }) {
    const choice = byId("example").value;
    text ??= await (await fetch(`static/examples/${example}`)).text();
    if (byId("example").value !== choice) return;
    editor.text = text;
    if (saved) restoreSettings(saved);
    realise();
  },
});

const realise = oneAtATime(async () => {
  if (!ready) return;
  const input = editor.text;
  const request = { input, format: editor.format, ...settings(), n_best: CANDIDATES, explain: true };
  const answer = await ask("realise", request);
  earlier = input === shown.input ? shown.sentences.map((sentence) => sentence.text) : [];
  shown = { input, sentences: [], errors: [answer.error], ...answer };
  showPrinted(answer.printed);
  show(sentenceAt(editor.caretLine));
});
const realiseSoon = afterTyping(realise);

export async function startSentences() {
  startTree();
  startSettings(() => {
    if (drafts.isOwn) drafts.save(null, settings());
    realise();
  });
  await drafts.open();
}

export function refreshSentences(status) {
  offerSettings(status);
  ready = true;
  realise();
}

// A sentence runs from its `%>` line to the next sentence.
function sentenceAt(line) {
  const start = (sentence) => sentence.line - (sentence.expected === null ? 0 : 1);
  return Math.max(0, shown.sentences.findLastIndex((sentence) => start(sentence) <= line));
}

function show(index) {
  chosen = index;
  const sentence = shown.sentences[index];
  editor.mark(shown.errors, sentence?.line);
  showOutput(shown, index, earlier, (clicked, { line, column }) => {
    show(clicked);
    byId("output").querySelector("[aria-pressed=true]")?.focus();
    if (line) editor.goTo(line, column);
  });
  showCandidates(sentence?.candidates);
  showTree(sentence?.explanation?.tree);
  showReasons(sentence?.explanation);
}
