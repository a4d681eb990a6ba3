import * as z from 'zod/mini';
import { checked, InputError } from '../core/input-error.ts';
import { trueOrFalse, wholeBetween } from '../core/schemas.ts';
import { seedSchema } from '../core/seed.ts';
import { sum } from '../core/statistics.ts';
import { fieldCapacity } from '../engine/placement.ts';
import type { ArenaMap } from '../rules/arena-map.ts';
import { type BattleRules, DEFAULT_BORDER_SIZE } from '../rules/controller.ts';
import { HALF_TANK_SIZE } from '../rules/tanks.ts';
import { checkedMap, lackOfSpots } from './map-check.ts';

/** Where a tank starts each round. A part that is left out or null is drawn once for the whole battle. */
export interface StartPosition {
  readonly x?: number | null;
  readonly y?: number | null;
  /** Degrees, clockwise from north. */
  readonly heading?: number | null;
}

/** `classic` is Robocode exactly. `rigid` has hulls that turn and push, obstacles and crates. */
export type RuleSet = 'classic' | 'rigid';

/** Everything about a battle but its contestants. With them, it fixes the result. */
export interface BattleSettings extends Omit<BattleRules, 'sentryBorderSize'> {
  /** Left out if it is the default, so that a battle without sentries has the id that it always had. */
  readonly sentryBorderSize?: number;
  readonly seed: string;
  readonly rules: RuleSet;
  /** Null under the classic rules, and never under the rigid ones. */
  readonly map: ArenaMap | null;
  /** By tank, with teams expanded. A tank with none, or null, starts at random in each round. */
  readonly startPositions: readonly (StartPosition | null)[];
}

/** The settings as a caller gives them. */
export interface SettingsInput {
  /** 10 by default. */
  readonly rounds?: number;
  /** Any text; `1` and `'1'` are the same. Without one, a seed is drawn and given in the result. */
  readonly seed?: string | number;
  /** `classic` by default, unless there is a map. */
  readonly rules?: RuleSet;
  /** For the rigid rules: a bundled map's name, or a map as data. It sets the field's size. */
  readonly map?: string | (Pick<ArenaMap, 'width' | 'height'> & Partial<ArenaMap>) | null;
  /** 800 pixels by default. */
  readonly width?: number;
  /** 600 pixels by default. */
  readonly height?: number;
  /** The heat that a gun loses each turn; 0.1 by default. */
  readonly gunCoolingRate?: number;
  /** Quiet turns before all tanks start to lose energy; 450 by default. */
  readonly inactivityTime?: number;
  /** Shows enemies to bots as `#0`, `#1` and so on. */
  readonly hideEnemyNames?: boolean;
  /** The depth of the rim that border sentries guard; 100 pixels by default. */
  readonly sentryBorderSize?: number;
  /** By tank, with teams expanded. */
  readonly startPositions?: readonly (StartPosition | null)[];
}

export const MAX_TANKS = 1000;
const LEAST_BORDER_SIZE = 50;

const coolingRule = { error: 'it must be a number from 0.1 up' };
const coordinate = z.nullish(z.number({ error: 'it must be a number, or null for a random one' }));
const position = z.strictObject(
  { x: coordinate, y: coordinate, heading: coordinate },
  { error: 'a position is { x, y, heading }' },
);
const side = wholeBetween(100, 5000, "a field's side");

const settingsShape = {
  rounds: z._default(wholeBetween(1, 10_000_000), 10),
  seed: seedSchema,
  rules: z.optional(z.enum(['classic', 'rigid'], { error: 'it must be classic or rigid' })),
  map: z.optional(z.unknown()),
  width: z._default(side, 800),
  height: z._default(side, 600),
  gunCoolingRate: z._default(z.number(coolingRule).check(z.gte(0.1, coolingRule)), 0.1),
  inactivityTime: z._default(wholeBetween(1, 1_000_000), 450),
  hideEnemyNames: z._default(trueOrFalse, false),
  sentryBorderSize: z._default(wholeBetween(0, 5000), DEFAULT_BORDER_SIZE),
  startPositions: z._default(z.array(z.nullable(position), { error: 'it must be a list' }), []),
};

export const SETTING_NAMES: readonly string[] = Object.keys(settingsShape);

const settingsSchema = z.strictObject(settingsShape, { error: `the settings are ${SETTING_NAMES.join(', ')}` });

/** Fills in the defaults, and refuses settings that are out of range. `place` starts the message. */
export function checkedSettings(input: SettingsInput, place?: string): BattleSettings {
  const { rules, map: givenMap, sentryBorderSize, ...rest } = checked(settingsSchema, input, place);
  const settings = sentryBorderSize === DEFAULT_BORDER_SIZE ? rest : { ...rest, sentryBorderSize };
  const { width, height } = settings;
  if (givenMap === undefined || givenMap === null) {
    return { ...settings, rules: rules ?? 'classic', map: rules === 'rigid' ? checkedMap({ width, height }) : null };
  }
  if (rules === 'classic')
    throw new InputError('A map needs the rigid rules, but the rules are classic. Drop one of the two.');
  const map = checkedMap(givenMap);
  if ((input.width ?? map.width) !== map.width || (input.height ?? map.height) !== map.height) {
    throw new InputError(
      `The map sets the field to ${map.width}x${map.height}, but another size was given too. Leave that out.`,
    );
  }
  return { ...settings, width: map.width, height: map.height, rules: 'rigid', map };
}

export function rulesOf(settings: BattleSettings): BattleRules {
  // V8 gives a spread a new shape in every battle, and the engine's code would be thrown away for each.
  const { width, height, rounds, gunCoolingRate, inactivityTime, hideEnemyNames } = settings;
  const sentryBorderSize = settings.sentryBorderSize ?? DEFAULT_BORDER_SIZE;
  return { width, height, rounds, gunCoolingRate, inactivityTime, hideEnemyNames, sentryBorderSize };
}

/** Refuses settings under which `sentry`, a tank's name, has no border to guard. */
export function checkBorder(settings: BattleSettings, sentry: string, place?: string): void {
  const { width, height, sentryBorderSize: size } = rulesOf(settings);
  const most = Math.floor(Math.min(width, height) / 2);
  const start = `${place === undefined ? '' : `${place}: `}${sentry} is a border sentry`;
  if (settings.map !== null) throw new InputError(`${start}, which the rigid rules do not have. Use the classic ones.`);
  if (size >= LEAST_BORDER_SIZE && size <= most) return;
  throw new InputError(
    `${start}, and sentryBorderSize is ${size}, but on this field it must be from ${LEAST_BORDER_SIZE} to ${most}.`,
  );
}

/** Refuses a field that has no room for contestants of these numbers of tanks, or for their start positions. */
export function checkRoom(settings: BattleSettings, sizes: readonly number[], place?: string): void {
  const tanks = sum(sizes);
  const complaint =
    lackOfRoom(settings, tanks) ??
    (settings.map === null ? undefined : lackOfSpots(settings.map, sizes)) ??
    startOffField(settings, settings.startPositions.slice(0, tanks));
  if (complaint !== undefined) throw new InputError(place === undefined ? complaint : `${place}: ${complaint}`);
}

function lackOfRoom({ width, height }: BattleSettings, tanks: number): string | undefined {
  if (tanks > MAX_TANKS) return `There are ${tanks} tanks, but a battle holds at most ${MAX_TANKS}. Enter fewer.`;
  const capacity = fieldCapacity(width, height);
  if (tanks <= capacity) return undefined;
  return `${tanks} tanks do not fit a ${width}x${height} field, which holds ${capacity}. Use a larger field or fewer tanks.`;
}

function startOffField(
  { width, height }: BattleSettings,
  starts: BattleSettings['startPositions'],
): string | undefined {
  const furthest = { x: width - HALF_TANK_SIZE, y: height - HALF_TANK_SIZE };
  for (const [index, start] of starts.entries()) {
    for (const axis of ['x', 'y'] as const) {
      const value = start?.[axis] ?? HALF_TANK_SIZE;
      if (value >= HALF_TANK_SIZE && value <= furthest[axis]) continue;
      return `Start position ${index + 1} has ${axis} ${value}, but on this field a tank's centre runs from ${HALF_TANK_SIZE} to ${furthest[axis]}.`;
    }
  }
  return undefined;
}
