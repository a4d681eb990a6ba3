import { unavailable } from './globals.ts';

/** A class of which nothing can be made. */
function standIn(name: string, members: object): object {
  return Object.assign(function refuse() {
    throw unavailable(name);
  }, members);
}

/**
 * Packages such as lodash name these globals as they load, although most of their functions never use them. An author
 * who names `Date` or `Promise` is better served by an error, so only packages get those two.
 */
export const STAND_INS = {
  Date: standIn('Date', { now: () => 0 }),
  Promise: standIn('Promise', {}),
  Function: standIn('Function', { prototype: Function.prototype }),
};
