import { READING } from '../../affect/readings.ts';
import { checked } from '../../core/input-error.ts';
import { wholeBetween } from '../../core/schemas.ts';
import type { Row } from '../../core/simulation.ts';
import type { TankFrame } from '../../recording/frame.ts';
import type { Recording } from '../../recording/recording.ts';

/** What the tanks of a recording felt. */
export interface AffectTable {
  /** In the wide form, those of every table, and then one for each reading, such as `feeling/fear` or `relation/esteem/Sunny`. */
  readonly columns: readonly string[];
  /** In the wide form, one for each turn of each living tank that shows a mind. They are made as they are read. */
  readonly rows: Iterable<Row>;
}

const STATE = ['round', 'turn', 'contestant', 'bot', 'x', 'y', 'energy'];
const PROPERTIES = ['leader', 'verdict', 'target', 'engagement'];
const MOST_READINGS = 2000;

/** A recording's affect, turn by turn, for a spreadsheet or a data frame. */
export function affectTable(recording: Recording): AffectTable {
  return {
    columns: [...STATE, ...PROPERTIES, 'panic', ...readingsIn(recording)],
    rows: { [Symbol.iterator]: () => rowsIn(recording) },
  };
}

/** Readings are never withdrawn within a round, so its last frame has them all. */
function readingsIn(recording: Recording): string[] {
  const starts = recording.marks
    .filter(({ kind, tank }) => kind === 'round' && tank === null)
    .map(({ index }) => index);
  const keys = new Set<string>();
  for (const next of [...starts, recording.end].filter((index) => index > recording.start)) {
    for (const { readings } of recording.frame(next - 1).tanks) for (const key of readings.keys()) keys.add(key);
  }
  const ofKind = (kind: string): string[] => [...keys].filter((key) => key.startsWith(`${kind}/`));
  return MIND_KINDS.flatMap(ofKind).slice(0, MOST_READINGS);
}

function* rowsIn(recording: Recording): Generator<Row> {
  const { header } = recording;
  for (let index = recording.start; index < recording.end; index++) {
    const { round, turn, tanks } = recording.frame(index);
    for (const [place, { name: bot, contestant: side }] of header.tanks.entries()) {
      const tank = tanks[place];
      if (!tank?.alive || !tank.readings.has(READING.mood('pleasure'))) continue;
      const { x, y, energy, properties, readings } = tank;
      yield {
        ...Object.fromEntries(readings),
        ...Object.fromEntries(PROPERTIES.map((name) => [name, properties.get(name) ?? null])),
        round,
        turn,
        contestant: header.contestants[side] ?? null,
        bot,
        x,
        y,
        energy,
        panic: properties.has('panic'),
      };
    }
  }
}

/** The columns of `longAffectTable`. */
export const LONG_COLUMNS = ['round', 'turn', 'contestant', 'bot', 'kind', 'name', 'about', 'value'] as const;
const MIND_KINDS = ['mood', 'feeling', 'relation'];
/** These never change in a battle. */
const FIXED = /^(trait|baseline)\//;

/**
 * A recording's affect in long form: a row for each number of each living tank that has readings, in every `every`-th
 * turn. Its columns are always the same, so the tables of any battles can be stacked.
 */
export function longAffectTable(recording: Recording, { every = 1 }: { readonly every?: number } = {}): AffectTable {
  checked(wholeBetween(1, 1_000_000), every, undefined, 'every');
  return { columns: LONG_COLUMNS, rows: { [Symbol.iterator]: () => longRowsIn(recording, every) } };
}

function* longRowsIn(recording: Recording, every: number): Generator<Row> {
  const { header } = recording;
  for (let index = recording.start; index < recording.end; index++) {
    const { round, turn, tanks } = recording.frame(index);
    if (turn % every !== 0) continue;
    for (const [place, { name: bot, contestant: side }] of header.tanks.entries()) {
      const tank = tanks[place];
      if (!tank?.alive || tank.readings.size === 0) continue;
      const contestant = header.contestants[side] ?? null;
      for (const [kind, name, about, value] of numbersOf(tank))
        yield { round, turn, contestant, bot, kind, name, about, value };
    }
  }
}

function* numbersOf(tank: TankFrame): Generator<[kind: string, name: string, about: string | null, value: number]> {
  const { readings, properties } = tank;
  for (const name of ['x', 'y', 'energy'] as const) yield ['state', name, null, tank[name]];
  if (readings.has(READING.mood('pleasure'))) yield ['state', 'panic', null, Number(properties.has('panic'))];
  for (const name of PROPERTIES) if (properties.has(name)) yield ['plan', name, properties.get(name) ?? null, 1];
  for (const [key, value] of readings) {
    const [kind = '', name, ...about] = key.split('/');
    if (name !== undefined && MIND_KINDS.includes(kind)) yield [kind, name, about.join('/') || null, value];
    else if (!FIXED.test(key)) yield ['reading', key, null, value];
  }
}
