/** Numbers the names that repeat, as Robocode does: `Walls (1)`, `Walls (2)`. */
export function distinctNames(names: readonly string[]): string[] {
  const taken = new Set(names);
  const repeated = new Set(names.filter((name, index) => names.indexOf(name) !== index));
  return names.map((name) => {
    if (!repeated.has(name)) return name;
    let copy = 1;
    while (taken.has(`${name} (${copy})`)) copy++;
    taken.add(`${name} (${copy})`);
    return `${name} (${copy})`;
  });
}
