import { createHash } from 'node:crypto';
import type { BattleSpec } from '../../battle/spec.ts';

const DIGITS = 16;

/** A short hash. It starts with a letter, so that no spreadsheet reads it as a number. */
export function digestOf(text: string): string {
  return `b${createHash('sha256').update(text).digest('hex').slice(0, DIGITS)}`;
}

/** A battle's id stands for all that fixes its result: the code, the names, the settings and the behaviour version. */
export function battleId(spec: BattleSpec): string {
  return digestOf(JSON.stringify(spec));
}
