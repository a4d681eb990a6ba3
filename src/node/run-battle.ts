import { fileURLToPath } from 'node:url';
import type { CatalogueEntry, Entrant } from '../api/team.ts';
import type { BattleResult, Observers } from '../battle/outcome.ts';
import { runBattleWith } from '../battle/run-battle.ts';
import { checkedSettings, type SettingsInput } from '../battle/settings.ts';
import { InputError, quote } from '../core/input-error.ts';
import { type Lineup, type ResolveOptions, resolveEntrants } from './entrants/entrants.ts';
import { resolveMap } from './map-file.ts';
import { playBattle } from './play.ts';

/** What to play, and how to follow it. Settings given here override those of a `.battle` file. */
export interface NodeBattleOptions extends SettingsInput, Observers, ResolveOptions {
  /**
   * Names, and paths or `file:` URLs of bots and `.team` files; or one `.battle` file. Your own classes and teams
   * from `defineTeam` run in this process, so they can meet bundled bots but not files.
   */
  readonly contestants: readonly (Entrant | string | URL)[];
  /** Runs bots from files without the sandbox: the same result sooner, for code that you trust. */
  readonly trusted?: boolean;
}

/** Plays a lineup, with `overrides` in place of its own settings. */
export function playLineup(
  catalogue: readonly CatalogueEntry[],
  { contestants, settings, place }: Lineup,
  { map, ...others }: SettingsInput,
  { trusted, observers }: { readonly trusted: boolean; readonly observers: Observers },
): Promise<BattleResult> {
  const overrides = { ...others, map: resolveMap(map) };
  // A map's size replaces that of a `.battle` file.
  const inherited = overrides.map ? { ...settings, width: undefined, height: undefined } : settings;
  // Checked by themselves first, so that a bad flag is not blamed on the file.
  checkedSettings(overrides);
  const given = Object.fromEntries(Object.entries(overrides).filter(([, value]) => value !== undefined));
  return playBattle(catalogue, { contestants, settings: { ...inherited, ...given }, trusted, place, observers });
}

/** The Node entry's `runBattle`, with the catalogue that gives names their meaning. */
export async function runNodeBattle(
  catalogue: readonly CatalogueEntry[],
  options: NodeBattleOptions,
): Promise<BattleResult> {
  const { contestants = [], trusted = false, bots, onNotice, ...rest } = { ...options };
  const { onRound, onNote, onLog, onRecord, onRestart, ...overrides } = rest;
  if (typeof trusted !== 'boolean') throw new InputError(`trusted is ${quote(trusted)}, but it must be true or false.`);
  if (!Array.isArray(contestants)) {
    throw new InputError(`contestants is ${quote(contestants)}, but it must be a list, such as ['duel.battle'].`);
  }
  const entrants = contestants.map((contestant: Entrant | string | URL) => {
    if (contestant instanceof URL) return pathOf(contestant);
    return catalogue.find((entry) => entry.entrant === contestant)?.name ?? contestant;
  });
  if (entrants.every((entrant) => typeof entrant === 'string')) {
    const lineup = resolveEntrants(catalogue, entrants, { bots, onNotice });
    return playLineup(catalogue, lineup, overrides, {
      trusted,
      observers: { onRound, onNote, onLog, onRecord, onRestart },
    });
  }
  const inProcess = entrants.map((entrant) => {
    if (typeof entrant !== 'string') return entrant;
    const { contestants: [source] = [], files } = resolveEntrants(catalogue, [entrant], { bots, onNotice });
    if (source !== undefined && 'bundled' in source && files.length === 0) return source.bundled;
    throw new InputError(
      `${entrant} is a file, which plays in a process of its own and cannot meet a class or team from this one. Give every contestant by its path or name.`,
    );
  });
  return runBattleWith(catalogue, {
    ...overrides,
    map: resolveMap(overrides.map),
    contestants: inProcess,
    onRound,
    onNote,
    onLog,
    onRecord,
  });
}

function pathOf(url: URL): string {
  if (url.protocol === 'file:') return fileURLToPath(url);
  throw new InputError(`${quote(url.href)} is not a file: URL. Save the bot, and give its path.`);
}
