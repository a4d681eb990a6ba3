import { basename, extname, join, normalize } from 'node:path';
import { dataNameOf, withShippedData } from '../../spec/data-files.ts';
import { type BotBundle, type CodeSpec, type ContestantSpec, hashesIn } from '../../spec/spec.ts';
import { readDataFolder, shippedDataOf } from '../files/data-files.ts';
import { realPath } from '../files/input-files.ts';
import { type Compile, compileFile, kindOf } from './kinds.ts';
import { membersIn } from './lists.ts';
import type { Scope } from './names.ts';

/** An entrant that has been found and compiled. */
export interface Contestant {
  readonly name: string;
  /** Its main file, as `bob.ts` or `amy/src/bot.ts`: from the entrant's own name on. Null if it is bundled. */
  readonly file: string | null;
  readonly spec: ContestantSpec;
  readonly bundles: readonly BotBundle[];
  readonly isTeam: boolean;
  /** Its tanks' names, before a battle numbers those that repeat. */
  readonly tanks: readonly string[];
  /** What other bots call those of them that have a name in Robocode, such as `lee.Hunter 1.0`. */
  readonly fullNames?: readonly string[];
  /** How many of them are border sentries. */
  readonly sentries?: number;
}

/** The contestant in a student's folder or zip, with every file that was read for it. */
export type Submitted = Contestant & { readonly files: readonly string[] };

/** The code of these contestants, each bundle once. */
export function bundlesOf(contestants: readonly Contestant[]): BotBundle[] {
  return [...new Map(contestants.flatMap(({ bundles }) => bundles).map((bundle) => [bundle.hash, bundle])).values()];
}

/** The real paths that compiling came upon, whether or not it succeeded. */
export interface Usage {
  /** The files that were given, listed or imported. */
  readonly uses: string[];
  /** Those that a `.team` file lists. */
  readonly members: string[];
}

const compileWithData: Compile = async (path, onUse) => {
  const bundle = await compileFile(path, onUse);
  return withShippedData(bundle, { [dataNameOf(bundle)]: readDataFolder(shippedDataOf(path), onUse) ?? [] });
};

/** Compiles what has been found, each file once. */
export class Compiler {
  private readonly files = new Map<string, { bundle: Promise<BotBundle>; uses: string[] }>();
  private readonly bundles = new Map<string, BotBundle>();
  private readonly paths = new Map<string, string>();

  /** `onFile` hears when a file of code is about to be compiled. */
  constructor(
    readonly scope: Scope,
    private readonly onFile?: () => void,
  ) {}

  /** Takes a bundled name or a path. Rejects with an `InputError` that names the place of each mistake. */
  async compile(found: string, usage: Usage): Promise<ContestantSpec> {
    if (kindOf(found) !== 'team') return this.code(found, usage);
    const listed = membersIn(found, this.scope);
    usage.uses.push(realPath(found));
    usage.members.push(
      ...listed
        .map((member) => member.found)
        .filter(kindOf)
        .map(realPath),
    );
    const members: CodeSpec[] = [];
    for (const { found: member, fullName } of listed) {
      members.push({ ...(await this.code(member, usage)), ...(fullName && { fullName }) });
    }
    return { name: basename(found, extname(found)), members };
  }

  /** Takes over what another has compiled, under the student's name. */
  adopt({ name, spec, bundles, files }: Submitted, usage: Usage): ContestantSpec {
    for (const bundle of bundles) {
      this.bundles.set(bundle.hash, bundle);
      this.paths.set(bundle.hash, join(name, bundle.file));
    }
    usage.uses.push(...files);
    return { ...spec, name };
  }

  bundlesOf(specs: readonly ContestantSpec[]): BotBundle[] {
    return hashesIn(specs).map((hash) => this.bundles.get(hash) as BotBundle);
  }

  /** The main file of a bundle that was compiled here. */
  pathOf(hash: string): string {
    return this.paths.get(hash) as string;
  }

  private async code(found: string, usage: Usage): Promise<CodeSpec> {
    if (kindOf(found) === undefined) return { bundled: found };
    const file = this.files.get(normalize(found)) ?? this.begin(found);
    const bundle = await file.bundle.finally(() => usage.uses.push(...file.uses));
    this.bundles.set(bundle.hash, bundle);
    this.paths.set(bundle.hash, found);
    return { hash: bundle.hash };
  }

  private begin(path: string) {
    this.onFile?.();
    const uses = [realPath(path)];
    const file = { bundle: compileWithData(path, (used) => uses.push(used)), uses };
    this.files.set(normalize(path), file);
    return file;
  }
}
