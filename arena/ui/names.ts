/** `stem`, or else the first of `stem2`, `stem3` and so on that is not taken. */
export function freeName(stem: string, taken: readonly string[], joint = ''): string {
  let name = stem;
  for (let number = 2; taken.includes(name); number++) name = `${stem}${joint}${number}`;
  return name;
}

/** The names, with `-2`, `-3` and so on after any that came before. */
export function toldApart(names: readonly string[]): string[] {
  const given: string[] = [];
  for (const name of names) given.push(freeName(name, given, '-'));
  return given;
}
