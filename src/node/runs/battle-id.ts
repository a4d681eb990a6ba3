import { createHash } from 'node:crypto';
import type { BattleSpec, BotBundle } from '../../spec/spec.ts';
import { FIRST_RELEASE, provenanceOf } from './provenance.ts';

const DIGITS = 16;

/** A short hash. It starts with a letter, so that no spreadsheet reads it as a number. */
export function digestOf(text: string): string {
  return `b${createHash('sha256').update(text).digest('hex').slice(0, DIGITS)}`;
}

/**
 * A battle's id stands for all that fixes its result: its spec and its provenance. Version 0.1.0 hashed the spec alone,
 * so a battle that has that version's provenance keeps its id, and is found in the stores that it wrote.
 */
export function battleId(spec: BattleSpec, bundles: readonly BotBundle[]): string {
  const provenance = JSON.stringify(provenanceOf(spec, bundles));
  const isAsReleased = provenance === JSON.stringify(provenanceOf(spec, bundles, FIRST_RELEASE));
  return digestOf(JSON.stringify(spec) + (isAsReleased ? '' : provenance));
}
