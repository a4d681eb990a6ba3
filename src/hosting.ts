// For the arena's worker, which loads it only when a bot comes from a file.
export { sealRealm } from './host/seal.ts';
export { Stage } from './host/stage.ts';
