import type { Metrics, Row, RunSpec } from 'affect-arena/scenarios';
import { expose } from 'comlink';
import { Lookahead } from './lookahead.ts';
import { ScenarioPlayer } from './scenario-player.ts';

/** The metrics so far, with only the end of each table. */
export interface Digest extends Omit<Metrics, 'tables'> {
  readonly tables: readonly { readonly name: string; readonly length: number; readonly latest: readonly Row[] }[];
}

const MOST_ROWS = 100;

let player: ScenarioPlayer;
let lookahead: Lookahead;

// The page asks for one short piece of work at a time, so nothing piles up, and a paused page costs nothing.
const service = {
  start(spec: RunSpec): void {
    player = new ScenarioPlayer(spec);
    lookahead = new Lookahead(spec);
  },
  survey: () => lookahead.survey(),
  windTo: (target: number, followed: string | null) => player.windTo(target, followed),
  snapshot: () => player.snapshot(),
  details: () => player.details(),
  metrics: () => player.metrics(),
  digest(): Digest {
    const { tables, ...rest } = player.metrics();
    const ends = Object.entries(tables).map(([name, rows]) => ({
      name,
      length: rows.length,
      latest: rows.slice(-MOST_ROWS),
    }));
    return { ...rest, tables: ends };
  },
};

export type RunService = typeof service;

expose(service);
