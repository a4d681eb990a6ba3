import type { Metrics, Row, RunSpec } from 'affect-arena/scenarios';
import { expose } from 'comlink';
import { Reel } from './reel.ts';
import { Scout } from './scout.ts';

/** The metrics so far, with only the end of each table. */
export interface Digest extends Omit<Metrics, 'tables'> {
  readonly tables: readonly { readonly name: string; readonly length: number; readonly latest: readonly Row[] }[];
}

const MOST_ROWS = 100;

let reel: Reel;
let scout: Scout;

// The page asks for one short piece of work at a time, so nothing piles up, and a paused page costs nothing.
const service = {
  start(spec: RunSpec): void {
    reel = new Reel(spec);
    scout = new Scout(spec);
  },
  survey: () => scout.survey(),
  windTo: (target: number, followed: string | null) => reel.windTo(target, followed),
  still: () => reel.still(),
  portrait: () => reel.portrait(),
  metrics: () => reel.metrics(),
  digest(): Digest {
    const { tables, ...rest } = reel.metrics();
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
