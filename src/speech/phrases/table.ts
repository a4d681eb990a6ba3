import type { Register } from '../registers.ts';

/** One intent's texts: for each register, one entry for each of `angers`. ` | ` parts an entry's alternatives. */
export type PhraseTable = { readonly angers: readonly number[] } & Readonly<Record<Register, readonly string[]>>;
