// For the arena, which loads it only when a user chooses a map's file.
export { parseMap } from './formats/map-text.ts';
