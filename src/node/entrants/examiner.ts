import { InputError } from '../../core/input-error.ts';
import { NO_BOT_EXPORTED } from '../../runtimes/runtime.ts';
import { BotIndex } from './bot-index.ts';
import { TOOLING } from './clutter.ts';
import type { Compiler, Contestant, Usage } from './contestant.ts';
import { NoBotError } from './flaws.ts';
import { withoutCompiled } from './java-projects.ts';
import { kindOf } from './kinds.ts';
import type { ManifestReader } from './manifest-reader.ts';

/** Files that are examined at once, so that the compiler, this process and the sandbox all have work. */
const LANES = 4;
const MAX_FILES = 200;

/** What the compiler and the sandbox make of one file, or of a bundled name. */
export interface Examined extends Usage {
  readonly path: string;
  /** Whether it is a bot or a team, or is broken and may have been one. */
  readonly mayEnter: boolean;
  /** Unknown, if it is broken. */
  readonly isTeam: boolean | undefined;
  readonly code: Pick<Contestant, 'spec' | 'bundles' | 'tanks' | 'fullNames' | 'sentries'> | InputError;
}

/** The bots' and teams' files at any depth. */
export function filesUnder(folder: string): string[] {
  return new BotIndex(folder).allFiles().filter((path) => !TOOLING.test(path));
}

/** Stands for an entrant that is refused before any of its files is compiled. */
export function unexamined(path: string, problem: string, mayEnter = true): Examined {
  return { path, uses: [], members: [], mayEnter, isTeam: undefined, code: new InputError(problem) };
}

/** Compiles and loads entrants' files. */
export class Examiner {
  private readonly lanes: Promise<unknown>[] = [];

  constructor(
    private readonly compiler: Compiler,
    private readonly reader: ManifestReader,
  ) {}

  /** Takes a bundled name, a file or a folder. A folder with nothing to examine stands for itself. */
  async examine(path: string, isFolder: boolean): Promise<Examined[]> {
    const files = isFolder ? withoutCompiled(filesUnder(path)) : [path];
    if (files.length > 0 && files.length <= MAX_FILES) return Promise.all(files.map((file) => this.queue(file)));
    const problem =
      files.length === 0
        ? 'holds no .ts, .js, .java, .jar or .team file. Add a bot.'
        : `holds over ${MAX_FILES} files of code. Keep only the bot and what it imports.`;
    return [unexamined(path, `${path} ${problem}`, files.length > 0)];
  }

  private queue(path: string): Promise<Examined> {
    if (kindOf(path) !== undefined) this.reader.start();
    const ahead = this.lanes.length < LANES ? undefined : this.lanes.shift();
    const examined = Promise.resolve(ahead).then(() => this.load(path));
    this.lanes.push(examined);
    return examined;
  }

  private async load(path: string): Promise<Examined> {
    const usage: Usage = { uses: [], members: [] };
    try {
      const spec = await this.compiler.compile(path, usage);
      const bundles = this.compiler.bundlesOf([spec]);
      const { isTeam, members } = await this.reader.read(spec, bundles);
      return {
        path,
        ...usage,
        mayEnter: true,
        isTeam,
        code: {
          spec,
          bundles,
          tanks: members.map(({ name }) => name),
          fullNames: members.flatMap(({ fullName }) => fullName ?? []),
          sentries: members.filter(({ chassis }) => chassis.sentry).length,
        },
      };
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      const isNoBot = error instanceof NoBotError || error.message.endsWith(NO_BOT_EXPORTED);
      const isTeam = kindOf(path) === 'team' || undefined;
      return { path, ...usage, mayEnter: isTeam ?? !isNoBot, isTeam, code: error };
    }
  }
}
