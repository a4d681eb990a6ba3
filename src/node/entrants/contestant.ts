import type { BotBundle, CodeSpec, ContestantSpec } from '../../spec/spec.ts';
import type { CompileOptions } from './compile.ts';
import type { CodeSource, ContestantSource } from './sources.ts';

/** An entrant that has been found and compiled, and can play. */
export interface Contestant extends Code {
  readonly name: string;
  /** The file that plays, or null if it is bundled. */
  readonly file: string | null;
  readonly isTeam: boolean;
  /** Its tanks' names, before a battle numbers those that repeat. */
  readonly tanks: readonly string[];
}

/** A contestant's entry in a spec, and the code that goes with that. */
export interface Code {
  readonly spec: ContestantSpec;
  readonly bundles: readonly BotBundle[];
}

const codesOf = (source: ContestantSource): readonly CodeSource[] => ('members' in source ? source.members : [source]);

/** `compiled` remembers the files already done, by path. */
export async function compileContestant(
  source: ContestantSource,
  options: CompileOptions = {},
  compiled = new Map<string, BotBundle>(),
): Promise<Code> {
  const bundles = new Set<BotBundle>();
  const codes: CodeSpec[] = [];
  for (const code of codesOf(source)) {
    if ('bundled' in code) {
      codes.push({ bundled: code.bundled });
      continue;
    }
    const bundle = compiled.get(code.file) ?? (await (await import('./compile.ts')).compileBot(code.file, options));
    compiled.set(code.file, bundle);
    bundles.add(bundle);
    codes.push({ hash: bundle.hash });
  }
  const spec =
    'members' in source ? { name: source.name, members: codes } : { ...(codes[0] as CodeSpec), name: source.name };
  return { spec, bundles: [...bundles] };
}

/** The code of these contestants, each bundle once. */
export function bundlesOf(contestants: readonly Code[]): BotBundle[] {
  return [...new Map(contestants.flatMap(({ bundles }) => bundles).map((bundle) => [bundle.hash, bundle])).values()];
}
