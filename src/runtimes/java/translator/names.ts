import type { Reference } from '../classes/constants.ts';
import { classNameOf, PRIMITIVES, signatureOf, spelt } from '../classes/descriptors.ts';

// Java code can touch only properties that this file names. So what the library keeps under any other name is hidden
// from robots, and no name from a class file reaches the generated code but through `escaped`.

/** Only letters, digits and `_` are left, and different texts stay different. */
export const escaped = (text: string): string =>
  text.replace(/^\d|[^A-Za-z\d]/g, (character) => `_${character.charCodeAt(0).toString(16)}_`);

function typeKey(descriptor: string): string {
  if (descriptor.startsWith('[')) return `${typeKey(descriptor.slice(1))}Array`;
  const name = classNameOf(descriptor);
  const simple = /^(?:java|robocode)\.(?:[a-z]+\.)*([A-Z][A-Za-z\d$]*)$/.exec(name)?.[1];
  return PRIMITIVES[descriptor] ?? simple?.replaceAll('$', '') ?? `_${escaped(name)}`;
}

/**
 * The property that holds a method: `size$`, `add$int$Object`, `fill$doubleArray$double`, `setLocation$Point2D`. A
 * constructor is `new$…`, and a nested class is named as `MapEntry` is. The result's type plays no part.
 */
export function methodKey(name: string, descriptor: string): string {
  return `${name === '<init>' ? 'new' : escaped(name)}$${signatureOf(descriptor).parameters.map(typeKey).join('$')}`;
}

/** The property that holds a method that can take turns. It returns what to `yield*`. */
export const blockingKey = (key: string): string => `${key}$$`;

/** The property that holds a field of a library class: `$x`, `$MAX_VALUE`. */
export const fieldKey = (name: string): string => `$${/^\w+$/.test(name) ? name : escaped(name)}`;

/** A member as a message names it. */
export function speltMember({ owner, name, descriptor }: Reference): string {
  if (!descriptor.startsWith('(')) return `${owner}.${name}`;
  const parameters = signatureOf(descriptor).parameters.map((type) => spelt(type).replace(/.*\./, ''));
  return `${name === '<init>' ? `new ${owner}` : `${owner}.${name}`}(${parameters.join(', ')})`;
}
