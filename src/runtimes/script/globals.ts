/** The parts of JavaScript that a bot may use: those that depend on nothing outside the language. */
export const LANGUAGE_GLOBALS: readonly string[] = `
  Array ArrayBuffer BigInt BigInt64Array BigUint64Array Boolean DataView Float32Array Float64Array Int8Array Int16Array
  Int32Array JSON Map Number Object Proxy Reflect RegExp Set String Symbol Uint8Array Uint8ClampedArray Uint16Array
  Uint32Array WeakMap WeakSet AggregateError Error EvalError RangeError ReferenceError SyntaxError TypeError URIError
  decodeURI decodeURIComponent encodeURI encodeURIComponent isFinite isNaN parseFloat parseInt`
  .trim()
  .split(/\s+/);

const REASONS = {
  'Date performance': 'bots have no clock. Count turns with this.getTime()',
  'setTimeout setInterval setImmediate queueMicrotask Promise':
    'bots run only in their own turn. Wait with `yield* this.doNothing()`',
  'fetch XMLHttpRequest WebSocket': 'bots have no network. Talk to mates with this.broadcastMessage',
  'eval Function WebAssembly Compartment': 'bots cannot make code while they run. Write it in the file',
  'process Buffer global window self document navigator localStorage Worker SharedArrayBuffer Atomics Intl WeakRef':
    'bots reach nothing outside the battle. Keep what you need in this.memory',
  'System out': 'print with console.log',
  'Iterator Float16Array TextEncoder TextDecoder URL URLSearchParams atob btoa FinalizationRegistry Temporal':
    'bots have JavaScript as of ES2023, and nothing of Node or a browser. Write what you need, or import a package',
  crypto: 'chance comes from the seed. Use Math.random()',
};

/** Globals that authors may expect, each with what to do instead. */
export const DENIED_GLOBALS: Readonly<Record<string, string>> = Object.fromEntries(
  Object.entries(REASONS).flatMap(([names, reason]) => names.split(' ').map((name) => [name, reason])),
);

export function unavailable(name: string): ReferenceError {
  return new ReferenceError(`${name} is not available: ${DENIED_GLOBALS[name]}.`);
}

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

/** The global through which a bundle gets the bot API. */
export const API_GLOBAL = '__affectArena';
/** All the globals that a bundle finds. */
export const BOT_GLOBALS: readonly string[] = [...LANGUAGE_GLOBALS, 'Math', 'console', 'structuredClone', API_GLOBAL];
/** The variable in which a bundle leaves its exports. */
export const EXPORTS_VARIABLE = '__exports';
