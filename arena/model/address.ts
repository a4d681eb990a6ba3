import { batch, effect, signal } from '@preact/signals';
import { setupFromLink } from '../setup/link.ts';
import { adoptSetup, currentChapter, fullSetup, turnToChapter } from './current-setup.ts';

// Each link that is followed starts a chapter in the tab's history, with a set-up of its own. The link stays in the
// address only for as long as it describes that set-up.

/** What the battle's page notes in an entry of the history. */
interface Entry {
  readonly chapter: string;
  /** The set-up that the link in the address stands for, as JSON. */
  readonly linked?: string;
}

const entry = signal<Entry | null>(null);

function note(next: Entry, address?: string): void {
  history.replaceState(next, '', address);
  entry.value = next;
}

/**
 * Takes the set-up that belongs to the address, and says whether that is a link's or another chapter's. Throws an
 * `InputError` if the link is damaged.
 */
export function followAddress(isLoading: boolean): boolean {
  const known: Entry | null = typeof history.state?.chapter === 'string' ? history.state : null;
  entry.value = null;
  const linked = isLoading || known === null ? setupFromLink(location.href) : null;
  const chapter = known?.chapter ?? (linked === null ? currentChapter() : String(Math.random()));
  return batch(() => {
    const hasTurned = turnToChapter(chapter);
    if (linked !== null) adoptSetup(linked);
    note({ chapter, linked: linked === null ? known?.linked : JSON.stringify(fullSetup.value) });
    return hasTurned || linked !== null;
  });
}

effect(() => {
  const { chapter = '', linked } = entry.value ?? {};
  const isUntrue = linked !== undefined && linked !== JSON.stringify(fullSetup.value);
  // Another page may be on show by now, and its address must stay.
  if (isUntrue && history.state?.linked === linked) note({ chapter }, '#/battle');
});
