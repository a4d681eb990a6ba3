import stringify from 'json-stringify-pretty-compact';
import { InputError } from '../../core/input-error.ts';
import { parseTypedJson } from '../../core/typed-json.ts';
import { checkedWorld } from './check-world.ts';
import type { World, WorldSpec } from './world.ts';

const LONGEST_FILE = 1_000_000;

/** Reads a world from JSON, which may have comments, trailing commas, single quotes and bare keys. */
export function parseWorld(text: string, file = 'world'): World {
  if (text.length > LONGEST_FILE) {
    throw new InputError(`${file} has ${text.length} characters, but a world has at most ${LONGEST_FILE}.`);
  }
  return checkedWorld(parseTypedJson(text, file), file);
}

/** A world as plain JSON, laid out for editing. */
export function formatWorld(world: WorldSpec): string {
  return `${stringify(world, { maxLength: 120 })}\n`;
}
