import * as z from 'zod/mini';
import { isRobotClass } from '../api/robot-class.ts';
import type { MemberDefinition } from '../api/team.ts';
import { absoluteAngle, toRadians } from '../core/angles.ts';
import { checked } from '../core/input-error.ts';
import { finite, trueOrFalse } from '../core/schemas.ts';
import type { Tank } from '../engine/tank.ts';
import { MAX_VELOCITY } from '../rules/tanks.ts';
import { SETTING_NAMES, type SettingsInput } from '../spec/settings.ts';

/** What a test can change about a tank at any time. Headings are degrees, clockwise from north. */
export interface TankChanges {
  /** As in a battle by default: 100, or 200 for a team's first member. */
  readonly energy?: number;
  /** 0 by default, so the gun can fire at once. */
  readonly gunHeat?: number;
  /** From -8 to 8, and 0 by default. */
  readonly velocity?: number;
  /** That of the body by default. */
  readonly gunHeading?: number;
  /** That of the gun by default. */
  readonly radarHeading?: number;
}

/** How a tank starts each round. */
export interface Placement extends TankChanges, Omit<MemberDefinition, 'bot'> {
  /** The bot under test stands in the middle by default, and the others where the seed puts them. */
  readonly x?: number;
  readonly y?: number;
  /** The body's heading, and 0 by default. */
  readonly heading?: number;
}

/** A mate or an enemy. Without a `bot`, it stands still and does nothing. */
export interface OtherTank extends Placement, Partial<Pick<MemberDefinition, 'bot'>> {}

/** Where a bot finds itself, among whom, and under which of a battle's settings. The seed is 1 by default. */
export interface Situation extends Placement, Omit<SettingsInput, 'startPositions'> {
  /** The rest of its team. For a team from `defineTeam`, these place the members after the first, in order. */
  readonly mates?: readonly OtherTank[];
  /** Each fights alone. Without any, the bot counts one enemy that never shows itself, so the round goes on. */
  readonly enemies?: readonly OtherTank[];
  /** What the bot's data folder holds at first, by file name. */
  readonly files?: Readonly<Record<string, string | Uint8Array>>;
  /** A fault is only listed in `faults`, where it would otherwise be thrown. */
  readonly allowFaults?: boolean;
}

const between = (least: number, most: number, rule: string) =>
  z.optional(z.number({ error: rule }).check(z.gte(least, { error: rule }), z.lte(most, { error: rule })));
const amount = between(0, Number.MAX_VALUE, 'it must be a number from 0 up');
const number = z.optional(finite);
/** `defineTeam` checks these. */
const ofMember = z.optional(z.unknown());
const record = z.optional(z.record(z.string(), z.unknown(), { error: 'it must be a record' }));

const changes = {
  energy: amount,
  gunHeat: amount,
  velocity: between(-MAX_VELOCITY, MAX_VELOCITY, 'it must be a number from -8 to 8'),
  gunHeading: number,
  radarHeading: number,
};
const placement = {
  x: number,
  y: number,
  heading: number,
  ...changes,
  name: ofMember,
  personality: record,
  settings: record,
};
const only = (shape: z.core.$ZodShape) => z.strictObject(shape, { error: `it takes ${Object.keys(shape).join(', ')}` });
const bot = z.optional(
  z.custom(isRobotClass, { error: "it must be a robot's class. Import a bundled one from 'affect-arena'" }),
);
const others = z.optional(z.array(only({ bot, ...placement }), { error: 'it must be a list of tanks' }));
const content = z.union([z.string(), z.instanceof(Uint8Array)], { error: 'a file is a text or a Uint8Array' });
const situation = {
  ...placement,
  mates: others,
  enemies: others,
  files: z.optional(z.record(z.string(), content, { error: 'it must be a record of files by name' })),
  allowFaults: z.optional(trueOrFalse),
};

/** `checkedSettings` checks these. The tanks' own places stand for the start positions. */
const settings = Object.fromEntries(
  SETTING_NAMES.filter((name) => name !== 'startPositions').map((name) => [name, z.optional(z.unknown())]),
);

/** Checks a situation, and gives the rest of it, which must be a battle's settings. */
export function settingsIn(given: Situation): SettingsInput {
  checked(only({ ...situation, ...settings }), given, 'placeBot', 'situation');
  return Object.fromEntries(Object.entries(given).filter(([key]) => !Object.hasOwn(situation, key)));
}

export function checkChanges(given: TankChanges): void {
  checked(only(changes), given, 'set');
}

const radiansOf = (heading: number): number => toRadians(absoluteAngle(heading, 360));

export function change(tank: Tank, { energy, gunHeat, velocity, gunHeading, radarHeading }: TankChanges): void {
  tank.energy = energy ?? tank.energy;
  tank.gunHeat = gunHeat ?? tank.gunHeat;
  tank.velocity = velocity ?? tank.velocity;
  if (gunHeading !== undefined) tank.gunHeading = radiansOf(gunHeading);
  if (radarHeading !== undefined) tank.radarHeading = radiansOf(radarHeading);
}
