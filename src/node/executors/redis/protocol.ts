import { createHash } from 'node:crypto';
import * as z from 'zod/mini';
import { checked } from '../../../core/input-error.ts';
import { shippedDataSchema } from '../../../spec/data-files.ts';
import { resultSchemas } from '../../../spec/result-schema.ts';
import { checkedSettings, MAX_TANKS, type SettingsInput } from '../../../spec/settings.ts';
import {
  type BattleSpec,
  BEHAVIOR_VERSION,
  type BotBundle,
  HOSTING_VERSION,
  variationShape,
} from '../../../spec/spec.ts';
import { digestOf, thisBuild } from '../../runs/provenance.ts';
import { type MeasuredResult, measureNameSchema, measuresSchema } from '../measures.ts';

// A run puts its bots' code in a hash of its own, and its battles in the BullMQ queue of its version. Workers
// publish each reply on the run's channel. Everyone is subscribed to a channel that says who they are, so Redis
// itself knows who is present, and forgets the dead.

/** Starts every key and channel. */
export const PREFIX = 'affect-arena';
/** Rises with every change to this file's formats, or to the measures. */
const PROTOCOL_VERSION = 4;
/** What a run and a worker must share, in the order of a version's parts. */
const SHARED = {
  'the rules': BEHAVIOR_VERSION,
  'the messages through Redis': PROTOCOL_VERSION,
  'the hosting of bots from files': HOSTING_VERSION,
  'the bundled bots or their library code': digestOf(JSON.stringify(thisBuild().fingerprints)),
};
/** Each version has its own queue, so a worker never takes a battle that it would have to refuse. */
export const VERSION = Object.values(SHARED).join('.');
export const QUEUE = `battles-${VERSION}`;

/** Another version, with how it differs from ours. One with fewer parts is taken to differ in those that it lacks. */
export function describeMisfit(version: string): string {
  const parts = version.split('.');
  const differences = Object.entries(SHARED).filter(([, ours], place) => String(ours) !== parts[place]);
  return `version ${version}, which differs from ${VERSION} in ${differences.map(([what]) => what).join('; ')}`;
}

/** A run or a worker that is connected. Every run is a `tournament` here, or older workers would not notice it. */
export interface Peer {
  readonly role: 'tournament' | 'worker';
  readonly version: string;
  readonly id: string;
  /** The battles that it plays at once. */
  readonly jobs: number;
}

/** Channels, unlike keys, are common to all of a server's databases. */
export const channelPrefix = (db: number): string => `${PREFIX}:${db}:`;

export function channelOf(db: number, { role, version, id, jobs }: Peer): string {
  return `${channelPrefix(db)}${version}:${role}:${id}:${jobs}`;
}

export function peerOf(channel: string): Peer[] {
  const [, version = '', role, id = '', jobs] =
    /:(\d[\w.]{1,99}):(tournament|worker):([\w-]+):(\d{1,4})$/.exec(channel) ?? [];
  return role === undefined ? [] : [{ role: role as Peer['role'], version, id, jobs: Number(jobs) }];
}

export const codeKey = (run: string): string => `${PREFIX}:${QUEUE}:code:${run}`;

/** The very text that a bundle's hash is taken of. */
export function packBundle({ hash: _, ...content }: BotBundle): string {
  return JSON.stringify(content);
}

const bundleSchema = z.strictObject({
  runtime: z.optional(z.string()),
  file: z.string(),
  code: z.string(),
  maps: z.array(z.string()),
  data: z.optional(shippedDataSchema),
});

export function unpackBundle(hash: string, text: string): BotBundle {
  if (createHash('sha256').update(text).digest('hex') === hash)
    return { hash, ...bundleSchema.parse(JSON.parse(text)) };
  throw new Error(`The code in Redis does not match its hash ${hash}. Find out who else writes to this Redis.`);
}

/** A job's data. `ticket` is the run's own number for the battle. */
export const orderSchema = z.object({
  run: z.uuid(),
  ticket: z.int(),
  spec: z.unknown(),
  measures: z.readonly(z.array(measureNameSchema)),
});
export type Order = z.infer<typeof orderSchema>;

const name = z.string().check(z.maxLength(10_000));
const fullName = z.optional(name);
const bundled = { bundled: name, fullName };
const hashed = {
  fullName,
  hash: z.string().check(z.regex(/^[\da-f]{64}$/, { error: 'a hash is 64 hexadecimal digits' })),
};
const listRule = { error: `it must list 1 to ${MAX_TANKS}` };
const listOf = <T>(item: z.ZodMiniType<T>) =>
  z.array(item, listRule).check(z.minLength(1, listRule), z.maxLength(MAX_TANKS, listRule));
const variations = z.optional(z.array(z.strictObject(variationShape)).check(z.maxLength(1000)));

const specSchema = z.strictObject(
  {
    behaviorVersion: z.literal(BEHAVIOR_VERSION, { error: `this program plays behaviour version ${BEHAVIOR_VERSION}` }),
    contestants: listOf(
      z.union(
        [
          z.strictObject({ ...bundled, name: z.optional(name), variations }),
          z.strictObject({ ...hashed, name: z.optional(name), variations }),
          z.strictObject({
            name,
            fullName,
            variations,
            members: listOf(z.union([z.strictObject(bundled), z.strictObject(hashed)])),
          }),
        ],
        { error: 'a contestant is { bundled }, { hash } or { name, members }' },
      ),
    ),
    settings: z.looseObject({ seed: z.string({ error: 'it must be a text' }) }, { error: 'it must be an object' }),
  },
  { error: 'a battle is { behaviorVersion, contestants, settings }' },
);

export function checkedSpec(input: unknown): BattleSpec {
  const place = 'A battle from Redis';
  const spec = checked(specSchema, input, place);
  return { ...spec, settings: checkedSettings(spec.settings as SettingsInput, place) };
}

/** A `refusal` says that the spec cannot be played, and a `failure` that the worker could not play it. */
export type Answer = { readonly result: MeasuredResult } | { readonly refusal: string } | { readonly failure: string };
export type Reply = Answer & { readonly ticket: number };

const count = z.number().check(z.gte(0));
const resultSchema = z.extend(resultSchemas(count, count, z.string()).result, { measures: z.optional(measuresSchema) });
const replySchema = z.union(
  [{ result: resultSchema }, { refusal: z.string() }, { failure: z.string() }].map((answer) =>
    z.strictObject({ ticket: z.int(), ...answer }),
  ),
);

/** Gives nothing for a text that is no reply. */
export function parseReply(text: string): Reply | undefined {
  try {
    // The schema's copy would have its keys in another order than a result played here.
    const reply: unknown = JSON.parse(text);
    return replySchema.safeParse(reply).success ? (reply as Reply) : undefined;
  } catch {
    return undefined;
  }
}
