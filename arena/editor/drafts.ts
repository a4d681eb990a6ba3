import { computed, signal } from '@preact/signals';
import { catalogue } from 'affect-arena';
import { type StarterKind, starter, starterName } from 'affect-arena/compiler';

/** A bot or team that is being written. */
export interface Draft {
  readonly id: string;
  readonly text: string;
}

// Each draft has a key of its own, so that two tabs never write over each other's drafts. The 1 is the format's version.
const DRAFT_KEY = 'affect-arena/1/draft/';
const OPEN_KEY = 'affect-arena/1/open-draft';
const NAME =
  /^export\s+default\s+(?:class\s+(?!extends\b)([^\s{<]{1,60})|define\w*Team\(\{\s*name:\s*['"`](.{1,60}?)['"`])/m;

/** The drafts whose latest text the browser refused to keep. */
const unsaved = signal<readonly string[]>([]);

/** Oldest first, and never empty. */
export const drafts = signal<readonly Draft[]>(storedDrafts());
const openId = signal(withStorage((storage) => storage.getItem(OPEN_KEY)));
if (drafts.value.length === 0) addStarter('bot');

/** The draft in the editor. */
export const openDraft = computed(
  () => drafts.value.find(({ id }) => id === openId.value) ?? (drafts.value[0] as Draft),
);
/** Whether the open draft would survive closing the page. */
export const isSaved = computed(() => !unsaved.value.includes(openDraft.value.id));

addEventListener('storage', ({ key, newValue }) => {
  // A draft that another tab deleted stays here, and is saved again if it is edited.
  if (key?.startsWith(DRAFT_KEY) && newValue !== null) hold({ id: key.slice(DRAFT_KEY.length), text: newValue });
});
addEventListener('beforeunload', (event) => {
  if (unsaved.value.length > 0) event.preventDefault();
});

/** Undefined if storage is switched off or full. */
function withStorage<T>(use: (storage: Storage) => T): T | undefined {
  try {
    return use(localStorage);
  } catch {
    return undefined;
  }
}

function storedDrafts(): Draft[] {
  return (withStorage((storage) => Object.entries<string>(storage)) ?? [])
    .filter(([key]) => key.startsWith(DRAFT_KEY))
    .map(([key, text]) => ({ id: key.slice(DRAFT_KEY.length), text }))
    .sort((a, b) => a.id.localeCompare(b.id));
}

function hold(draft: Draft): void {
  const place = drafts.value.findIndex(({ id }) => id === draft.id);
  drafts.value = place < 0 ? [...drafts.value, draft] : drafts.value.with(place, draft);
}

/** Saves at once, since a bot that hogs memory can take the whole tab down. */
export function saveDraft(draft: Draft): void {
  hold(draft);
  const isKept = withStorage((storage) => {
    storage.setItem(DRAFT_KEY + draft.id, draft.text);
    return true;
  });
  unsaved.value = [...unsaved.value.filter((id) => id !== draft.id), ...(isKept ? [] : [draft.id])];
}

export function chooseDraft(id: string): void {
  openId.value = id;
  withStorage((storage) => storage.setItem(OPEN_KEY, id));
}

/** Opens `text` as a new draft, beside the others. */
export function addDraft(text: string): void {
  const id = `${Date.now()}-${crypto.getRandomValues(new Uint32Array(1))[0]}`;
  saveDraft({ id, text: text.replace(/\r\n?/g, '\n') });
  chooseDraft(id);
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
  drafts.value = drafts.value.filter((draft) => draft.id !== id);
  unsaved.value = unsaved.value.filter((other) => other !== id);
  withStorage((storage) => storage.removeItem(DRAFT_KEY + id));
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
