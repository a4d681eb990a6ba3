import { computed, signal } from '@preact/signals';
import { catalogue } from 'affect-arena';
import { type StarterKind, starter, starterName } from '../../src/formats/starters.ts';
import { Drawer, type Kept, withStorage } from '../ui/storage.ts';

/** A bot or team that is being written. */
export type Draft = Kept;

// The 1 is the format's version.
const drawer = new Drawer('affect-arena/1/draft/');
const OPEN_KEY = 'affect-arena/1/open-draft';
const NAME =
  /^export\s+default\s+(?:class\s+(?!extends\b)([^\s{<]{1,60})|define\w*Team\(\{\s*name:\s*['"`](.{1,60}?)['"`])/m;

/** Oldest first, and never empty. */
export const drafts = drawer.pieces;
const openId = signal(withStorage((storage) => storage.getItem(OPEN_KEY)));
if (drafts.value.length === 0) addStarter('bot');

/** The draft in the editor. */
export const openDraft = computed(
  () => drafts.value.find(({ id }) => id === openId.value) ?? (drafts.value[0] as Draft),
);
/** Whether the open draft would survive closing the page. */
export const isSaved = computed(() => !drawer.unsaved.value.includes(openDraft.value.id));

export function saveDraft(draft: Draft): void {
  drawer.save(draft);
}

export function chooseDraft(id: string): void {
  openId.value = id;
  withStorage((storage) => storage.setItem(OPEN_KEY, id));
}

/** Opens `text` as a new draft, beside the others. */
export function addDraft(text: string): void {
  chooseDraft(drawer.add(text.replace(/\r\n?/g, '\n')));
}

export function addStarter(kind: StarterKind): void {
  const taken = [...drafts.value.map(nameOf), ...catalogue.map(({ name }) => name)];
  const stem = kind === 'bot' ? 'MyBot' : 'MyTeam';
  let name = stem;
  for (let number = 2; taken.includes(name); number++) name = `${stem}${number}`;
  addDraft(starter(kind, name));
}

export function deleteDraft(id: string): void {
  if (drafts.value.length === 1) addDraft(starter('bot', 'MyBot'));
  drawer.delete(id);
}

/** A draft is called after the class or team that it exports. */
export function nameOf({ text }: Draft): string {
  const [, className, teamName] = NAME.exec(text) ?? [];
  return starterName(className ?? teamName ?? '') ?? 'Untitled';
}

/** The name under which it is compiled and downloaded. */
export function fileOf(draft: Draft): string {
  return `${nameOf(draft)}.ts`;
}
