import type { Metrics, Row, RunSpec } from 'affect-arena/scenarios';
import { expose } from 'comlink';
import { type Guard, type Kill, NO_GUARD } from '../../src/runtimes/guard.ts';
import type { Guests } from '../../src/runtimes/guest.ts';
import type { BotBundle } from '../../src/spec/spec.ts';
import { Lookahead } from './lookahead.ts';
import { ScenarioPlayer } from './scenario-player.ts';

/** The metrics so far, with only a summary of each table. */
export interface Digest extends Omit<Metrics, 'tables'> {
  readonly tables: readonly { readonly name: string; readonly length: number; readonly isSpeech: boolean }[];
}

/** Sent before and after each call of a file's code: whom to blame if the worker says no more. */
export interface Running {
  readonly running: Kill | null;
}

const notingGuard: Guard = {
  ...NO_GUARD,
  enter: (suspect, _, site) => postMessage({ running: { suspect, cause: 'stuck', site } } satisfies Running),
  leave: () => postMessage({ running: null } satisfies Running),
};

async function guestsOf(bundles: readonly BotBundle[], kills: readonly Kill[]): Promise<Guests | undefined> {
  if (bundles.length === 0) return undefined;
  (await import('../../src/runtimes/script/seal.ts')).sealRealm();
  return (await import('../../src/runtimes/load.ts')).loadGuests(bundles, kills, notingGuard);
}

let player: ScenarioPlayer;
let lookahead: Lookahead;

// The page asks for one short piece of work at a time, so nothing piles up, and a paused page costs nothing.
const service = {
  async start(spec: RunSpec, bundles: readonly BotBundle[], kills: readonly Kill[]): Promise<void> {
    const guests = await guestsOf(bundles, kills);
    player = new ScenarioPlayer(spec, guests);
    lookahead = new Lookahead(spec, guests);
  },
  survey: () => lookahead.survey(),
  /** Those of the whole run, once a survey has found its end. */
  finalMetrics: () => lookahead.metrics(),
  windTo: (target: number, followed: string | null) => player.windTo(target, followed),
  snapshot: () => player.snapshot(),
  details: () => player.details(),
  rows: (table: string, from: number, to: number): Row[] => player.metrics().tables[table]?.slice(from, to) ?? [],
  digest(): Digest {
    const { tables, ...rest } = player.metrics();
    const summaries = Object.entries(tables).map(([name, rows]) => ({
      name,
      length: rows.length,
      isSpeech: rows[0]?.text !== undefined,
    }));
    return { ...rest, tables: summaries };
  },
};

export type RunService = typeof service;

expose(service);
