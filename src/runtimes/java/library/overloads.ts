/** Gives methods more keys, separated by spaces, for overloads whose other parameters need no other code. */
export function addOverloads(holder: object, keys: Readonly<Record<string, string>>): void {
  for (const [key, others] of Object.entries(keys))
    for (const other of others.split(' ')) Object.assign(holder, { [other]: Reflect.get(holder, key) });
}
