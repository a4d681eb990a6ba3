import * as z from 'zod/mini';
import { weighTraits } from '../../affect/traits.ts';
import { checked, InputError } from '../../core/input-error.ts';
import { clamp } from '../../core/maths.ts';
import { mapTraits, TRAITS, type Trait } from '../../core/personality.ts';
import { between } from '../../core/schemas.ts';
import { parseTypedJson } from '../../core/typed-json.ts';
import type { DataParameter } from '../parameters.ts';
import { type CrowdMapping, eachPart, GAIT_LIMITS, type Gait } from './mapping.ts';

/** A mapping as data. Each part of the gait is `base` plus the weighted traits (0 to 1), held within its range. */
export type CrowdWeights = { readonly version?: 1 | undefined } & {
  readonly [Part in keyof Gait]: Readonly<Partial<Record<Trait | 'base', number>>>;
};

const LONGEST_FILE = 100_000;
const LARGEST_WEIGHT = 10;
const EXAMPLE = `{
  "version": 1,
  "cohesion": { "base": 0.5, "agreeableness": 2 },
  "speed": { "base": 0.6, "neuroticism": 0.8 },
  "wander": { "base": 0.9, "conscientiousness": -0.8 }
}
`;

const weight = z._default(between(-LARGEST_WEIGHT, LARGEST_WEIGHT), 0);
const sumSchema = z.strictObject(
  { base: weight, ...mapTraits(() => weight) },
  { error: `it must be a record of weights, such as { "base": 0.5 }, for any of base, ${TRAITS.join(', ')}` },
);
const weightsSchema = z.strictObject(
  { version: z.optional(z.literal(1, { error: 'it must be the number 1' })), ...eachPart(() => sumSchema) },
  { error: 'a mapping is a record of cohesion, speed, wander and, if you like, version' },
);
const gaitSchema = z.object(
  eachPart((part) => between(0, GAIT_LIMITS[part])),
  { error: 'a mapping must return { cohesion, speed, wander }' },
);

function parseWeights(text: string, file: string): CrowdWeights {
  if (text.length > LONGEST_FILE) {
    throw new InputError(`${file} has ${text.length} characters, but a mapping may have ${LONGEST_FILE} at most.`);
  }
  return checked(weightsSchema, parseTypedJson(text, file), file);
}

/** A user's mapping: weights from a file or, in the library, a function too. */
export const mappingParameter: DataParameter<CrowdMapping | CrowdWeights> = {
  kind: 'data',
  about: 'a mapping of your own from traits to cohesion, speed and wander, in place of the method',
  endings: ['.json', '.jsonc', '.json5'],
  parse: parseWeights,
  check: (value, field) =>
    typeof value === 'function' ? (value as CrowdMapping) : checked(weightsSchema, value, undefined, field),
  example: () => EXAMPLE,
};

/** A user's mapping as a function whose results can be trusted. */
export function ownMapping(given: CrowdMapping | CrowdWeights): CrowdMapping {
  if (typeof given === 'function') {
    return (traits) => checked(gaitSchema, given(traits), `mapping(${JSON.stringify(traits)})`, 'result');
  }
  return (traits) =>
    eachPart((part) => clamp((given[part].base ?? 0) + weighTraits(traits, given[part]), 0, GAIT_LIMITS[part]));
}
