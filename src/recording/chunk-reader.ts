import type { Livery } from '../api/tank-context.ts';
import { cos, sin } from '../core/maths.ts';
import { bulletSpeed } from '../rules/bullets.ts';
import type { BulletFrame, Frame, TankFrame, TimedIncident } from './frame.ts';
import { type ChunkBody, type ChunkSummary, READING_STEPS, TANK_COLUMNS } from './layout.ts';

const NO_LIVERY: Livery = { body: null, gun: null, radar: null, bullet: null, scan: null };
const COLUMNS = Object.entries(TANK_COLUMNS);

/** An unpacked run of turns, which builds frames on request. */
export class ChunkReader {
  readonly incidents: readonly TimedIncident[];

  /** `start` is the index of its first frame. */
  constructor(
    private readonly start: number,
    private readonly summary: ChunkSummary,
    private readonly body: ChunkBody,
  ) {
    this.incidents = body.incidents.map(([offset, incident]) => ({ ...incident, ...this.timeOf(offset) }));
  }

  frame(offset: number): Frame {
    const { body } = this;
    const tanks = body.tanks.map((columns) => {
      const numbers = COLUMNS.map(([name, steps], index) => [name, (columns[index]?.[offset] ?? 0) / steps]);
      const { alive, ...rest } = Object.fromEntries(numbers) as Record<keyof typeof TANK_COLUMNS, number>;
      const drawing: TankFrame['drawing'] = [];
      return {
        ...rest,
        alive: alive === 1,
        livery: NO_LIVERY,
        readings: new Map<string, number>(),
        properties: new Map<string, string>(),
        drawing,
      };
    });
    const tankAt = (index: number): (typeof tanks)[number] => tanks[index] as (typeof tanks)[number];
    for (const [first, tank, key, column] of body.readings) {
      if (first <= offset) tankAt(tank).readings.set(key, (column[offset - first] ?? 0) / READING_STEPS);
    }
    for (const [when, tank, key, value] of body.properties) {
      if (when > offset) break;
      if (value === null) tankAt(tank).properties.delete(key);
      else tankAt(tank).properties.set(key, value);
    }
    for (const [when, tank, livery] of body.liveries) if (when <= offset) tankAt(tank).livery = livery;
    for (const [when, tank, shapes] of body.drawings) if (when === offset) tankAt(tank).drawing = shapes;
    const crates = new Map(
      body.crates.filter(([when]) => when <= offset).map(([, crate, corners]) => [crate, corners]),
    );
    const scores = body.sides.map(([score, firsts]) => ({ score: score[offset] ?? 0, firsts: firsts[offset] ?? 0 }));
    return {
      ...this.timeOf(offset),
      decided: body.decided[offset] === 1,
      tanks,
      bullets: this.bulletsAt(offset),
      crates: [...crates.values()],
      scores,
    };
  }

  /** One reading in each of its turns; 0 before it was first set. */
  series(tank: number, key: string): number[] {
    const [first = 0, , , column] =
      this.body.readings.find((reading) => reading[1] === tank && reading[2] === key) ?? [];
    const values = new Array<number>(this.summary.length).fill(0);
    for (let step = 0; step < (column?.length ?? 0) && first + step < values.length; step++)
      values[first + step] = (column?.[step] ?? 0) / READING_STEPS;
    return values;
  }

  private timeOf(offset: number): { index: number; round: number; turn: number } {
    return { index: this.start + offset, round: this.summary.round, turn: this.summary.firstTurn + offset };
  }

  private bulletsAt(offset: number): BulletFrame[] {
    const flying = this.body.bullets.filter(([first, last]) => first <= offset && offset <= last);
    return flying.map(([first, , owner, x, y, heading, power]) => {
      const flown = (offset - first) * bulletSpeed(power);
      return { owner, x: x + flown * sin(heading), y: y + flown * cos(heading), heading, power };
    });
  }
}
