import * as z from 'zod/mini';
import { between, finite } from '../core/schemas.ts';
import type { Pad } from './mood.ts';

/** The version of the saved form. */
export const STATE_VERSION = 1;

/** One saved instance of a gauge. `object` is null for the one that is about nobody. */
export interface InstanceState {
  readonly object: string | null;
  readonly value: number;
  readonly base: number;
  readonly rest: number;
  /** Whether a stimulus spares it from the next tick's decay. */
  readonly spared: boolean;
}

/** One saved gauge. */
export interface GaugeState {
  readonly name: string;
  readonly instances: readonly InstanceState[];
  /** The thresholds that are on. */
  readonly on: readonly string[];
}

/** All of a mind that changes, as plain JSON. Its definition, personality included, is not part of this. */
export interface MindState {
  readonly version: typeof STATE_VERSION;
  readonly moodOffset: Pad;
  readonly gauges: readonly GaugeState[];
}

const saved = { error: 'it must be as save() wrote it' };
const axis = between(-1, 1, 'a mood runs from -1 to 1');
const instance = z.object(
  { object: z.nullable(z.string(saved)), value: finite, base: finite, rest: finite, spared: z.boolean(saved) },
  saved,
);
const gauge = z.object(
  { name: z.string(saved), instances: z.array(instance, saved), on: z.array(z.string(saved), saved) },
  saved,
);

/** The form of a saved mind. Each gauge then checks that its part fits. */
export const stateSchema: z.ZodMiniType<MindState> = z.object(
  {
    version: z.literal(STATE_VERSION, { error: `only version ${STATE_VERSION} can be restored` }),
    moodOffset: z.object({ pleasure: axis, arousal: axis, dominance: axis }, saved),
    gauges: z.array(gauge, saved),
  },
  saved,
);
