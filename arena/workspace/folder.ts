import { batch, signal } from '@preact/signals';
import type { FolderBot, FolderListing } from '../../src/formats/folder-listing.ts';
import { contestantsWith, isEntered, looksLikeTeam } from '../editor/sparring.ts';
import { customEntrants, fight, panel, registerEntrant, removeEntrant, showError } from '../state.ts';
import { isPartOf } from './imports.ts';

/** A bot of the folder that can fight. */
export type CompiledBot = Exclude<FolderBot, { error: string }>;

/** Null until the server has sent the first. */
export const listing = signal<FolderListing | null>(null);
export const isConnected = signal(true);

/** A bot's id among the custom entrants. */
export const entrantIdOf = ({ name }: FolderBot): string => `folder/${name}`;

/** Follows the folder while the page is in view. */
export function followFolder(): void {
  let source: EventSource | undefined;
  // A browser has only six connections for all of a server's tabs. A tab that comes back gets the latest listing.
  const connectIfSeen = (): void => {
    source?.close();
    if (document.hidden) return;
    source = new EventSource('./workspace');
    source.onmessage = ({ data }: MessageEvent<string>) => take(JSON.parse(data) as FolderListing);
    source.onerror = () => (isConnected.value = false);
  };
  document.addEventListener('visibilitychange', connectIfSeen);
  connectIfSeen();
}

/** Plays the same seed with this bot, against a first opponent if it is not yet in the set-up. */
export function fightWith(bot: CompiledBot): void {
  const isTeam = 'members' in bot.spec || bot.bundles.some(({ code }) => looksLikeTeam(code));
  fight({ contestants: contestantsWith(entrantIdOf(bot), isTeam) });
}

function take(next: FolderListing): void {
  const before = listing.value;
  isConnected.value = true;
  if (next.revision === before?.revision) return;
  batch(() => {
    listing.value = next;
    for (const bot of before?.bots ?? []) {
      if (!next.bots.some(({ name }) => name === bot.name)) removeEntrant(entrantIdOf(bot));
    }
    // One that no longer compiles keeps its place in the set-up until it is mended.
    for (const bot of next.bots.filter(isCompiled)) {
      registerEntrant({ id: entrantIdOf(bot), name: bot.name, spec: bot.spec, bundles: bot.bundles });
    }
  });
  replay(next.bots, before?.bots);
}

function replay(bots: readonly FolderBot[], before: readonly FolderBot[] | undefined): void {
  const entered = bots.filter((bot) => isEntered(entrantIdOf(bot)));
  const broken = entered.find((bot) => 'error' in bot);
  const latestFirst = bots.filter(isCompiled).sort((a, b) => b.savedAt - a.savedAt);
  const saved = latestFirst.filter(
    (bot) => !before?.some((old) => old.name === bot.name && old.savedAt === bot.savedAt),
  );
  const [challenger] = entered.length === 0 ? latestFirst : saved.some(isInBattle) ? [] : saved;
  if (challenger !== undefined) fightWith(challenger);
  else if (broken !== undefined) {
    if (panel.value !== 'editor') showError(broken.error);
  } else if (entered.length > 0 || before === undefined) fight();
}

/** Whether it fights, or a bot that fights is made with it. */
function isInBattle(bot: CompiledBot): boolean {
  const fighters = customEntrants.value.filter(({ id }) => isEntered(id));
  return isEntered(entrantIdOf(bot)) || fighters.some(({ bundles }) => isPartOf(bot, bundles));
}

function isCompiled(bot: FolderBot): bot is CompiledBot {
  return !('error' in bot);
}
