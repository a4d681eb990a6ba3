import { acceptCompletion } from '@codemirror/autocomplete';
import { indentWithTab } from '@codemirror/commands';
import { javascript } from '@codemirror/lang-javascript';
import { lintGutter } from '@codemirror/lint';
import { type ChangeDesc, EditorState, type Extension, type StateEffect, type Text } from '@codemirror/state';
import { EditorView, keymap, tooltips } from '@codemirror/view';
import { effect, untracked } from '@preact/signals';
import { basicSetup } from 'codemirror';
import { compiledDrafts, type Draft, draftDrawer, openDraft } from '../model/drafts.ts';
import { checkText, typeScriptHelp } from './language.ts';
import { look } from './look.ts';
import type { Place } from './place.ts';

/** A draft as it was compiled, and the edits since, which places in errors are carried through. */
interface Compiled {
  readonly doc: Text;
  readonly changes: ChangeDesc;
}

/** Each draft keeps its cursor, its scroll and its undo history while another is open. */
const states = new Map<string, EditorState>();
const compiled = new Map<string, Compiled>();
const scrolls = new Map<string, StateEffect<unknown>>();
let shownId = '';

const extensions: Extension = [
  keymap.of([{ key: 'Tab', run: acceptCompletion }, indentWithTab]),
  basicSetup,
  javascript({ typescript: true }),
  typeScriptHelp,
  lintGutter(),
  look,
  tooltips({ parent: document.body }),
  EditorView.contentAttributes.of({ 'aria-label': 'Code' }),
  EditorView.updateListener.of(({ state, changes, docChanged }) => {
    states.set(shownId, state);
    if (!docChanged) return;
    const before = compiled.get(shownId);
    if (before !== undefined) compiled.set(shownId, { ...before, changes: before.changes.composeDesc(changes) });
    draftDrawer.save({ id: shownId, text: state.doc.toString() });
  }),
];

/** The one editor, which outlives its panel. */
const view = new EditorView();

effect(() => openDraft.value && show(openDraft.value));
effect(markCompiled);

/** Shows the editor in `holder`, scrolled as it was left, until the returned function is called. */
export function mount(holder: HTMLElement): () => void {
  holder.append(view.dom);
  restoreScroll();
  return noteScroll;
}

function noteScroll(): void {
  if (view.dom.isConnected) scrolls.set(shownId, view.scrollSnapshot());
}

function restoreScroll(): void {
  view.dispatch({ effects: scrolls.get(shownId) });
}

function show({ id, text }: Draft): void {
  if (id === shownId && view.state.doc.toString() === text) return;
  noteScroll();
  if (states.get(id)?.doc.toString() !== text) {
    // It is new, or another tab has changed it.
    states.set(id, EditorState.create({ doc: text, extensions }));
    compiled.delete(id);
    scrolls.delete(id);
    untracked(markCompiled);
  }
  shownId = id;
  view.setState(states.get(id) as EditorState);
  restoreScroll();
  checkText(text);
}

/** Notes which drafts stand as they were compiled, so that places in errors and faults refer to them as they are. */
function markCompiled(): void {
  for (const { id, text } of compiledDrafts.value.values()) {
    const state = states.get(id);
    if (state?.doc.toString() === text) compiled.set(id, { doc: state.doc, changes: state.changes().desc });
  }
}

/** Puts the cursor at a place in the open draft, wherever later edits have moved it. */
export function goTo({ line, column }: Place): void {
  const { doc, changes } = compiled.get(shownId) ?? { doc: view.state.doc, changes: view.state.changes() };
  const { from, to } = doc.line(Math.max(1, Math.min(line, doc.lines)));
  const anchor = changes.mapPos(Math.max(from, Math.min(from + column - 1, to)), 1);
  view.dispatch({ selection: { anchor }, effects: EditorView.scrollIntoView(anchor, { y: 'center' }) });
  view.focus();
}
