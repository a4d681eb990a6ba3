import { work } from '../core/work.ts';
import { Bullet } from './bullet.ts';
import { Event } from './event.ts';
import { describeThrown } from './fault.ts';

const COST_PER_VALUE = 150;

/** The values of one `console.log`, as a line. A first text may hold `%s`, `%d` or `%.2f` for those that follow. */
export function lineOf(values: readonly unknown[]): string {
  const [first, ...rest] = values;
  if (typeof first !== 'string' || rest.length === 0) return values.map(asText).join(' ');
  const filled = first.replace(/%%|%\d*(?:\.(\d\d?))?([sdifoO])/g, (found, digits?: string, kind?: string) => {
    if (kind === undefined) return '%';
    if (rest.length === 0) return found;
    const value = rest.shift();
    if (kind === 'd' || kind === 'i') return String(Math.trunc(Number(value)));
    return digits === undefined ? asText(value) : Number(value).toFixed(Number(digits));
  });
  return [filled, ...rest].map(asText).join(' ');
}

export function asText(value: unknown): string {
  work.done += COST_PER_VALUE;
  if (typeof value !== 'object' || value === null || value instanceof Error) return String(value);
  try {
    return JSON.stringify(value, revealContents) ?? describeThrown(value);
  } catch {
    return describeThrown(value);
  }
}

function revealContents(_key: string, value: unknown): unknown {
  work.done += COST_PER_VALUE;
  if (value instanceof Map || value instanceof Set) return [...value];
  if (value instanceof Event || value instanceof Bullet) return factsOf(value);
  return typeof value === 'bigint' || (typeof value === 'number' && !Number.isFinite(value)) ? String(value) : value;
}

/** Events and bullets keep their facts behind getters. */
function factsOf(view: object): object {
  const getters = Object.getOwnPropertyNames(Object.getPrototypeOf(view)).filter((name) =>
    /^(get|is)(?!.*Radians)/.test(name),
  );
  const nameOf = (getter: string): string => getter.replace(/^get(.)/, (_, initial: string) => initial.toLowerCase());
  return Object.fromEntries(getters.map((getter) => [nameOf(getter), Reflect.get(view, getter).call(view)]));
}
