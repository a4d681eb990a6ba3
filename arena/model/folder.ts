import { computed, signal } from '@preact/signals';
import type { FolderBot, FolderListing } from '../../src/formats/folder-listing.ts';
import { looksLikeTeam, type OwnEntrant } from './own-entrant.ts';

/** What `affect-arena arena PATH` serves, if that is what serves the page: `folder`, `recording` or `tournament`. */
export const WORKSPACE = document.querySelector<HTMLMetaElement>('meta[name="workspace"]')?.content;

/** The watched folder. Null until the server has sent it. */
export const listing = signal<FolderListing | null>(null);

/** A bot that does not compile is among them, so that it keeps its place in the set-up until it is mended. */
export const folderEntrants = computed(() => (listing.value?.bots ?? []).map(entrantOfBot));

export function entrantOfBot(bot: FolderBot): OwnEntrant {
  const isSound = 'spec' in bot;
  return {
    id: `folder/${bot.name}`,
    name: bot.name,
    version: JSON.stringify([bot.savedAt, isSound ? bot.spec : bot.error]),
    isTeam: isSound && ('members' in bot.spec || bot.bundles.some(({ code }) => looksLikeTeam(code))),
    compile: () => (isSound ? Promise.resolve(bot) : Promise.reject(new Error(bot.error))),
  };
}
