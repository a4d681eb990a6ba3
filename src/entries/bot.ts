export * from '../api/index.ts';
export { toDegrees, toRadians } from '../core/angles.ts';
export * from '../core/maths.ts';
export * from '../tactics/index.ts';
export * from '../team/index.ts';
export * from './affect.ts';
