import { InputError, MAP_NAMES } from 'affect-arena';
import * as z from 'zod/mini';
import { checked } from '../../src/core/input-error.ts';
import { MOST_CONTESTANTS, type Setup, settingsOf } from './setup.ts';
import { choiceSchemas } from './slider-team.ts';

const VERSION = 1;
const PLACE = 'This link';

const text = z.string({ error: 'it must be a text' });
const number = z.number({ error: 'it must be a number' });

// It has no place for code, nor for a hash that would name code kept in this browser. Ranges are the battle's to check.
const linkSchema = z.strictObject(
  {
    version: z.literal(VERSION, { error: `this arena reads links of version ${VERSION}` }),
    contestants: z
      .array(
        z.union([choiceSchemas.bundled, choiceSchemas.team], {
          error: 'a link holds only bundled names and teams made with the sliders',
        }),
        { error: 'it must be a list' },
      )
      .check(z.maxLength(MOST_CONTESTANTS, { error: `a link holds at most ${MOST_CONTESTANTS}` })),
    width: number,
    height: number,
    rounds: number,
    seed: text,
    rules: z.optional(z.enum(['classic', 'rigid'], { error: 'it must be classic or rigid' })),
    map: z.optional(z.enum(MAP_NAMES, { error: `a link holds only a bundled map: ${MAP_NAMES.join(', ')}` })),
  },
  { error: 'a link holds a version, contestants, width, height, rounds and a seed, and may add rules and a map' },
);

/** A link to `page` that plays `setup`, whose built teams must be spelled out. */
export function linkTo(setup: Setup, page: string): string {
  if (setup.contestants.some((choice) => 'custom' in choice)) {
    throw new InputError('A link never carries code. Take your own bots out of the set-up, or send a saved replay.');
  }
  if (typeof setup.map === 'object') {
    throw new InputError(
      'A link holds only a bundled map. Choose one, or send a saved replay, which has your map in it.',
    );
  }
  const linked = { version: VERSION, contestants: setup.contestants, ...settingsOf(setup) };
  const json = new TextEncoder().encode(JSON.stringify(linked));
  return new URL(`#/battle?setup=${z.util.uint8ArrayToBase64url(json)}`, page).href;
}

/** The set-up in a link, or null if it has none. Throws an `InputError` if it is damaged. */
export function setupFromLink(link: string): Setup | null {
  const packed = new URLSearchParams(new URL(link).hash.split('?')[1]).get('setup');
  if (packed === null) return null;
  const { version: _, ...setup } = checked(linkSchema, unpacked(packed), PLACE);
  return setup;
}

function unpacked(packed: string): unknown {
  try {
    return JSON.parse(new TextDecoder().decode(z.util.base64urlToUint8Array(packed)));
  } catch {
    throw new InputError(`${PLACE} is cut off or damaged. Ask for it again, and copy all of it.`);
  }
}
