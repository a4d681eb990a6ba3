import { READING } from '../../affect/readings.ts';
import type { Row } from '../../core/simulation.ts';
import type { Recording } from '../../recording/recording.ts';

/** What the tanks of a recording felt. */
export interface AffectTable {
  /** Those of every table, and then one for each reading, such as `feeling/fear` or `relation/esteem/Sunny`. */
  readonly columns: readonly string[];
  /** One for each turn of each living tank that shows a mind. They are made as they are read. */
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
  return ['mood', 'feeling', 'relation'].flatMap(ofKind).slice(0, MOST_READINGS);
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
