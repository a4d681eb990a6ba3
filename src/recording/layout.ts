import * as z from 'zod/mini';
import { TWO_PI } from '../core/angles.ts';
import { resultSchemas } from '../spec/result-schema.ts';
import { MAX_TANKS } from '../spec/settings.ts';
import { unpackColumn } from './column.ts';

// What the sections of a recording hold. Files come from strangers, so these schemas are also their only check.

/** The most turns in a chunk, the unit of compression and of seeking. No chunk spans two rounds. */
export const CHUNK_TURNS = 1024;
/** The most that a chunk's columns may unpack to. Runs take a few bytes whatever their length, so the file's size is no bound. */
const MOST_NUMBERS = 2_000_000;

const PER_RADIAN = 1440 / TWO_PI;
/** A tank's numbers, each with its steps per unit. */
export const TANK_COLUMNS = {
  x: 8,
  y: 8,
  bodyHeading: PER_RADIAN,
  gunHeading: PER_RADIAN,
  radarHeading: PER_RADIAN,
  radarSweep: PER_RADIAN,
  energy: 100,
  alive: 1,
} as const;
export const READING_STEPS = 1000;

const count = z.int().check(z.gte(0));
const offset = count.check(z.lt(CHUNK_TURNS));
const color = z.string().check(z.regex(/^#([\da-f]{6}|[\da-f]{8})$/));
const numbers = <Key extends string>(...keys: Key[]): Record<Key, z.ZodMiniNumber<number>> =>
  Object.fromEntries(keys.map((key) => [key, z.number()])) as Record<Key, z.ZodMiniNumber<number>>;

const faultKind = z.enum([
  'handler',
  'slip',
  'chatter',
  'exception',
  'yield',
  'flood',
  'fuel',
  'depth',
  'memory',
  'hang',
]);
const { fault, result } = resultSchemas(count, z.number(), faultKind);

const MAX_BLOCKS = 1000;
const corners = z.array(z.object(numbers('x', 'y'))).check(z.minLength(3), z.maxLength(64));
const side = z.int().check(z.gte(100), z.lte(5000));
const flag = z.boolean();
const tankHeader = z.object({
  name: z.string(),
  fullName: z.optional(z.string()),
  contestant: count,
  isCaptain: flag,
  hasRadar: flag,
  isSentry: z.optional(flag),
  isHosted: flag,
});
export const headerSchema = z
  .object({
    seed: z.string(),
    rounds: count,
    width: side,
    height: side,
    contestants: z.array(z.string()).check(z.maxLength(MAX_TANKS)),
    tanks: z.array(tankHeader).check(z.minLength(1), z.maxLength(MAX_TANKS)),
    obstacles: z.array(corners).check(z.maxLength(MAX_BLOCKS)),
    sentryBorderSize: z.optional(count),
    spec: z.unknown(),
  })
  .check(z.refine(({ tanks, contestants }) => tanks.every((tank) => tank.contestant < contestants.length)));

export const endingSchema = result;

export function chunkSchemas(tanks: number, contestants: number) {
  const tank = count.check(z.lt(tanks));
  const impact = { tank, ...numbers('x', 'y', 'power') };
  const incident = z.discriminatedUnion('kind', [
    z.object({ kind: z.enum(['shot', 'miss', 'intercept']), ...impact }),
    z.object({ kind: z.literal('hit'), ...impact, victim: tank }),
    z.object({ kind: z.enum(['ram', 'wall', 'death']), tank }),
    z.object({ kind: z.literal('note'), tank, note: z.looseObject({ kind: z.string() }) }),
    z.object({ kind: z.literal('log'), tank, text: z.string() }),
    z.object({ kind: z.literal('fault'), tank, fault }),
  ]);
  const shape = z.object({
    kind: z.enum(['line', 'rect', 'filledRect', 'oval', 'filledOval', 'path', 'filledPath', 'text', 'centredText']),
    color,
    ...numbers('x', 'y', 'width', 'height', 'size'),
    points: z.array(z.number()),
    text: z.string(),
  });
  const part = z.nullable(color);
  let numbersLeft = 0;
  const column = z.transform((packed) => {
    const values = unpackColumn(packed, Math.min(CHUNK_TURNS, numbersLeft));
    numbersLeft -= values.length;
    return values;
  });
  const allowNumbers = z.transform((body): unknown => {
    numbersLeft = MOST_NUMBERS;
    return body;
  });
  return {
    /** What seeking needs, so that bodies can stay packed. */
    summary: z.object({
      round: count,
      firstTurn: count,
      length: count.check(z.gte(1), z.lte(CHUNK_TURNS)),
      marks: z.array(z.tuple([offset, z.string(), tank])),
    }),
    body: z.pipe(
      allowNumbers,
      z.object({
        tanks: z.array(z.array(column).check(z.length(Object.keys(TANK_COLUMNS).length))).check(z.length(tanks)),
        /** Score and firsts. */
        sides: z.array(z.tuple([column, column])).check(z.length(contestants)),
        decided: column,
        /** First and last offset, owner, and x, y, heading and power at the first. Bullets fly straight. */
        bullets: z.array(z.tuple([offset, offset, tank, z.number(), z.number(), z.number(), z.number()])),
        readings: z.array(z.tuple([offset, tank, z.string(), column])),
        // These three list changes, with the whole state as a change at offset 0.
        properties: z.array(z.tuple([offset, tank, z.string(), z.nullable(z.string())])),
        liveries: z.array(
          z.tuple([offset, tank, z.object({ body: part, gun: part, radar: part, bullet: part, scan: part })]),
        ),
        crates: z.array(z.tuple([offset, count.check(z.lt(MAX_BLOCKS)), corners])),
        drawings: z.array(z.tuple([offset, tank, z.array(shape)])),
        incidents: z.array(z.tuple([offset, incident])),
      }),
    ),
  };
}

export type ChunkSchemas = ReturnType<typeof chunkSchemas>;
export type ChunkSummary = z.infer<ChunkSchemas['summary']>;
export type ChunkBody = z.infer<ChunkSchemas['body']>;
