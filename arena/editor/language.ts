import {
  autocompletion,
  type Completion,
  type CompletionContext,
  type CompletionResult,
  insertCompletionText,
  pickedCompletion,
} from '@codemirror/autocomplete';
import type { Extension } from '@codemirror/state';
import type { EditorView } from '@codemirror/view';
import { tsFacetWorker, tsHoverWorker, tsLinterWorker, tsSyncWorker } from '@valtown/codemirror-ts';
import type { WorkerShape } from '@valtown/codemirror-ts/worker';
import { wrap } from 'comlink';
import type ts from 'typescript';
import { showError } from '../state.ts';
import type { Language } from './language-worker.ts';

const PATH = '/bot.ts';
const WORD = /[\p{ID_Continue}$]*$/u;
const ICONS: Readonly<Record<string, string>> = { const: 'constant', getter: 'property', alias: 'class' };

const worker = new Worker(new URL('./language-worker.ts', import.meta.url), { type: 'module' });
worker.onerror = () => showError('Completions and type errors did not load. Reload the page to try again.');
const language = wrap<Language>(worker);

/** Tells TypeScript of a text that was put in the editor whole. It hears of edits by itself. */
export function checkText(code: string): void {
  void language.updateFile({ path: PATH, code });
}

/** Completions, documentation on hover, and type errors. */
export const typeScriptHelp: Extension = [
  tsFacetWorker.of({ worker: language as unknown as WorkerShape, path: PATH }),
  tsSyncWorker(),
  tsLinterWorker(),
  tsHoverWorker({ renderTooltip: ({ quickInfo }) => ({ dom: describe(quickInfo) }) }),
  autocompletion({ override: [complete] }),
];

async function complete(context: CompletionContext): Promise<CompletionResult | null> {
  const { pos, explicit, state } = context;
  const from = context.matchBefore(WORD)?.from ?? pos;
  const isWanted =
    explicit || (from < pos ? !/\d/.test(state.sliceDoc(from, from + 1)) : /\D\.$/.test(before(context)));
  if (!isWanted) return null;
  const options = (await language.completions(PATH, pos)).map(
    (entry): Completion => ({
      label: entry.name,
      type: ICONS[entry.kind] ?? entry.kind,
      // TypeScript's ranks run from 10, for what is nearest, to 18.
      boost: 14 - (Number.parseInt(entry.sortText, 10) || 18),
      info: async () => describe(await language.details(PATH, from, entry)),
      ...(entry.hasAction && { detail: 'import', apply: applyWithImport(entry) }),
    }),
  );
  // TypeScript picks what could be imported by the letters so far, so the list holds only for longer words.
  const typed = state.sliceDoc(from, pos);
  return { from, options, validFor: (word) => word.startsWith(typed) && WORD.exec(word)?.[0] === word };
}

function before({ state, pos }: CompletionContext): string {
  return state.sliceDoc(Math.max(0, pos - 2), pos);
}

function applyWithImport(entry: ts.CompletionEntry) {
  return async (view: EditorView, completion: Completion, from: number, to: number): Promise<void> => {
    view.dispatch({
      ...insertCompletionText(view.state, entry.name, from, to),
      annotations: pickedCompletion.of(completion),
    });
    const head = view.state.sliceDoc(0, from);
    const details = await language.details(PATH, from, entry);
    const edits = details?.codeActions?.[0]?.changes[0]?.textChanges ?? [];
    // The author may have typed on meanwhile. That matters only if it moved the imports.
    if (view.state.sliceDoc(0, from) !== head) return;
    view.dispatch({
      changes: edits.map(({ span, newText }) => ({ from: span.start, to: span.start + span.length, insert: newText })),
    });
  };
}

function describe(symbol: Pick<ts.QuickInfo, 'displayParts' | 'documentation'> | undefined): HTMLElement {
  const textOf = (parts: readonly ts.SymbolDisplayPart[] = []): string => parts.map(({ text }) => text).join('');
  const element = (tag: string, textContent: string): HTMLElement =>
    Object.assign(document.createElement(tag), { textContent });
  const prose = element('p', '');
  const pieces = textOf(symbol?.documentation).split('`');
  prose.append(...pieces.map((piece, index) => (index % 2 === 0 ? piece : element('code', piece))));
  const card = Object.assign(element('div', ''), { className: 'symbol-card' });
  card.append(element('pre', textOf(symbol?.displayParts).replace(/^\(alias\) |\nimport \w+$/g, '')), prose);
  return card;
}
