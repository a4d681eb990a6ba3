// For the arena's worker: plays specs whose bots are all bundled.
export { catalogue } from '../bots/index.ts';
export type { Battle, Staging } from './battle/battle.ts';
export { distinctNames } from './battle/lineup.ts';
export { startBattle } from './battle/start-battle.ts';
export { textOfFile } from './core/file-text.ts';
export { checked } from './core/input-error.ts';
export type { Point } from './core/outline.ts';
export { printable } from './core/printable.ts';
export { drawSeed } from './core/seed.ts';
export type { BotBundle } from './host/bundle.ts';
export { type Guard, NO_GUARD, NOBODY, type Verdict } from './host/guard.ts';
export { lineUpBundled } from './host/spec-lineup.ts';
export { Block, Terrain } from './rules/terrain.ts';
export { firstChoice } from './team/ballot.ts';
