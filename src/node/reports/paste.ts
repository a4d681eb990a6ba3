import { inspect } from 'node:util';
import { distinctNames } from '../../core/distinct-names.ts';
import type { ListedMember, Manifest } from '../../runtimes/runtime.ts';
import { membersReached, varied } from '../../runtimes/variation.ts';
import type { Variation } from '../../spec/spec.ts';

const codeOf = (value: unknown): string => inspect(value, { depth: null, breakLength: Infinity, compact: true });

/** The code that gives an entrant these variations for good: a bot's `parameters`, or else its members' entries. */
export function codeToPaste(manifest: Manifest, variations: readonly Variation[]): string {
  const before = manifest.members;
  const after = varied(manifest, variations).members;
  const names = distinctNames(before.map(({ name }) => name));
  const isDeclared = ({ parameters, settings }: ListedMember, name: string): boolean =>
    Object.hasOwn(parameters, name) && parameters[name]?.value === settings[name];
  const suitsClasses = variations.every(
    (one) => one.member === undefined && membersReached(before, one).every((member) => isDeclared(member, one.name)),
  );
  /** By their code, whom each piece is for. */
  const pieces = new Map<string, Set<string>>();
  for (const [place, member] of after.entries()) {
    const own = variations.filter((one) => membersReached(before, one).includes(before[place] as ListedMember));
    if (own.length === 0) continue;
    const code = suitsClasses ? parametersCode(member, own) : entryCode(member, own);
    pieces.set(code, (pieces.get(code) ?? new Set()).add(suitsClasses ? member.className : (names[place] as string)));
  }
  const heading = (owners: Set<string>): string => {
    if (suitsClasses) return `the class ${[...owners].join(', ')}`;
    if (owners.size < before.length) return `the entry of ${[...owners].join(', ')}`;
    return "every member's entry. An affective team's own settings will do, unless a member overrides them";
  };
  return Array.from(pieces, ([code, owners]) => `// In ${heading(owners)}\n${code}`).join('\n');
}

function parametersCode({ parameters }: ListedMember, variations: readonly Variation[]): string {
  const lines = Object.entries(parameters).map(([name, parameter]) => {
    const value = variations.find((one) => one.name === name)?.value ?? parameter.value;
    return `  ${name}: ${codeOf({ ...parameter, value })},`;
  });
  return ['static parameters = {', ...lines, '};'].join('\n');
}

/** A setting that is a record is given whole, since a member's replaces the team's. */
function entryCode({ personality, settings }: ListedMember, variations: readonly Variation[]): string {
  const fields = variations.map(({ name }) => name.split('.')[0]);
  const lines = Object.entries({ personality, settings }).flatMap(([part, values]) => {
    const changed = Object.entries(values).filter(([field]) => fields.includes(field));
    return changed.length === 0 ? [] : `${part}: ${codeOf(Object.fromEntries(changed))},`;
  });
  return lines.join('\n');
}
