/** What engines have added since Node 20, by where it is. A bot never has it, so it plays the same everywhere. */
const NEWER: readonly (readonly [owner: object, names: string])[] = [
  // It is also the one way to a promise, and so to running outside one's own turn, that needs no `async`.
  [Array, 'fromAsync'],
  [Object, 'groupBy'],
  [Map, 'groupBy'],
  [Map.prototype, 'getOrInsert getOrInsertComputed'],
  [WeakMap.prototype, 'getOrInsert getOrInsertComputed'],
  [Set.prototype, 'union intersection difference symmetricDifference isSubsetOf isSupersetOf isDisjointFrom'],
  [JSON, 'rawJSON isRawJSON'],
  [DataView.prototype, 'getFloat16 setFloat16'],
  [Uint8Array, 'fromBase64 fromHex'],
  [Uint8Array.prototype, 'setFromBase64 setFromHex toBase64 toHex'],
];
const NEWER_CALL = new RegExp(
  `\\.(${NEWER.map(([, names]) => names.replaceAll(' ', '|')).join('|')}|escape|isError|(values|keys|entries)\\((\\.\\.\\.)?\\)\\.\\w+) is not a function`,
);

/** Takes those additions out of this realm, for good. SES has already taken out all that it does not know. */
export function removeNewerFeatures(): void {
  const iterator: object = Object.getPrototypeOf(Object.getPrototypeOf([].values()));
  for (const key of Reflect.ownKeys(iterator)) if (key !== Symbol.iterator) Reflect.deleteProperty(iterator, key);
  // SES gives bots their own `RegExp` and `Error`, which instances lead to.
  const all = [...NEWER, [/./.constructor, 'escape'], [Error.prototype.constructor, 'isError']] as const;
  for (const [owner, names] of all) for (const name of names.split(' ')) Reflect.deleteProperty(owner, name);
}

/** A fault's cause without the names that metering added, and with the cure if it is the call of such an addition. */
export function withLanguageAdvice(described: string): string {
  const cause = described.replace(/\$meter\$*\.\w+\(\.\.\.\)/g, '(...)');
  if (!NEWER_CALL.test(cause)) return cause;
  return `${cause}. Bots have JavaScript as of ES2023 on every machine, and that is newer. Use an array or a loop.`;
}
