import { computed, signal } from '@preact/signals';
import { starterName } from '../../src/formats/starters.ts';
import type { BotBundle } from '../../src/spec/spec.ts';
import { toldApart } from '../ui/names.ts';
import { Drawer, type Kept, withStorage } from '../ui/storage.ts';
import { type Code, looksLikeTeam, type OwnEntrant } from './own-entrant.ts';

/** A bot or team that is being written. */
export interface Draft extends Kept {
  /** The class or team that it exports. Namesakes are numbered, so that a file's name leads to one draft. */
  readonly name: string;
}

const OPEN_KEY = 'affect-arena/1/open-draft';
const NAME =
  /^export\s+default\s+(?:class\s+(?!extends\b)([^\s{<]{1,60})|define\w*Team\(\{\s*name:\s*['"`](.{1,60}?)['"`])/m;

/** Where drafts are kept. The 1 is the format's version. */
export const draftDrawer = new Drawer('affect-arena/1/draft/');

/** Oldest first. */
export const drafts = computed((): Draft[] => {
  const pieces = draftDrawer.pieces.value;
  const names = toldApart(pieces.map(exportedName));
  return pieces.map((piece, place) => ({ ...piece, name: names[place] as string }));
});

const openId = signal(withStorage((storage) => storage.getItem(OPEN_KEY)));
/** The draft in the editor. */
export const openDraft = computed(() => drafts.value.find(({ id }) => id === openId.value) ?? drafts.value[0]);

/** Each draft as it was last compiled, by its file's name. The places in errors and faults refer to these. */
export const compiledDrafts = signal<ReadonlyMap<string, Draft & { readonly bundle: Promise<BotBundle> }>>(new Map());

export const draftEntrants = computed(() => drafts.value.map(entrantOfDraft));

export function chooseDraft(id: string): void {
  openId.value = id;
  withStorage((storage) => storage.setItem(OPEN_KEY, id));
}

/** Opens `text` as a new draft, beside the others. */
export function addDraft(text: string): void {
  chooseDraft(draftDrawer.add(text.replace(/\r\n?/g, '\n')));
}

export function entrantOfDraft(draft: Draft): OwnEntrant {
  const { id, name, text } = draft;
  const file = `${name}.ts`;
  const compile = (): Promise<Code> => compileDraft(draft, file);
  return { id: `draft/${id}`, name, file, version: text, isTeam: looksLikeTeam(text), compile };
}

function exportedName({ text }: Kept): string {
  const [, className, teamName] = NAME.exec(text) ?? [];
  return starterName(className ?? teamName ?? '') ?? 'Untitled';
}

async function compileDraft(draft: Draft, file: string): Promise<Code> {
  let compiled = compiledDrafts.peek().get(file);
  if (compiled?.id !== draft.id || compiled.text !== draft.text) {
    compiled = { ...draft, bundle: import('../editor/compiler.ts').then(({ compile }) => compile(file, draft.text)) };
    compiledDrafts.value = new Map(compiledDrafts.peek()).set(file, compiled);
  }
  const bundle = await compiled.bundle;
  const isNumbered = draft.name !== exportedName(draft);
  return { spec: { hash: bundle.hash, ...(isNumbered && { name: draft.name }) }, bundles: [bundle] };
}
