import { signal } from '@preact/signals';
import type { FolderBot, FolderListing } from '../../src/formats/folder-listing.ts';
import { changeSetup, isEntered, setup } from '../model/current-setup.ts';
import { fight } from '../model/fight.ts';
import { entrantOfBot, folderEntrants, listing } from '../model/folder.ts';
import type { OwnEntrant } from '../model/own-entrant.ts';
import { isSame, withChallenger } from '../setup/setup.ts';
import { isPartOf } from './imports.ts';

export const isConnected = signal(true);

export const isFighting = (bot: FolderBot): boolean => isEntered(entrantOfBot(bot).id);

/** Follows the folder while the page is in view. It resolves with the first listing, and later ones start fights. */
export function watchFolder(): Promise<void> {
  return new Promise((resolve) => {
    let source: EventSource | undefined;
    // A browser has only six connections for all of a server's tabs. A tab that comes back gets the latest listing.
    const connectIfSeen = (): void => {
      source?.close();
      if (document.hidden) return;
      source = new EventSource('./workspace');
      source.onmessage = ({ data }: MessageEvent<string>) => resolve(take(JSON.parse(data) as FolderListing));
      source.onerror = () => (isConnected.value = false);
    };
    document.addEventListener('visibilitychange', connectIfSeen);
    connectIfSeen();
  });
}

/** Puts the sound bot that was saved last in the set-up, unless one of `saved` has a part in the battle already. */
export function enterLatest(saved: readonly FolderBot[]): void {
  const sound = saved.filter((bot) => 'spec' in bot).sort((a, b) => b.savedAt - a.savedAt);
  const inBattle = (listing.value?.bots ?? []).flatMap((bot) => ('spec' in bot && isFighting(bot) ? bot.bundles : []));
  const [latest] = sound;
  if (latest === undefined || sound.some((bot) => isFighting(bot) || isPartOf(bot, inBattle))) return;
  changeSetup({ contestants: withChallenger(setup.value.contestants, entrantOfBot(latest)) });
}

function take(next: FolderListing): void {
  const before = listing.value;
  const fighters = (): OwnEntrant[] => folderEntrants.value.filter(({ id }) => isEntered(id));
  const fightersBefore = fighters();
  isConnected.value = true;
  listing.value = next;
  if (before === null) return;
  enterLatest(
    next.bots.filter((bot) => !before.bots.some((old) => old.name === bot.name && old.savedAt === bot.savedAt)),
  );
  // The last fighter's file is gone.
  if (fightersBefore.length > 0 && fighters().length === 0) enterLatest(next.bots);
  if (fighters().length > 0 && !isSame(fighters(), fightersBefore)) void fight();
}
