import type { CatalogueEntry } from '../api/team.ts';
import { checkSomeoneFights } from '../battle/lineup.ts';
import type { BattleResult, Observers } from '../battle/outcome.ts';
import { checkedSettings, type SettingsInput } from '../battle/settings.ts';
import { BEHAVIOR_VERSION, type CodeSpec, type ContestantSpec } from '../battle/spec.ts';
import { startBattle } from '../battle/start-battle.ts';
import type { BotBundle } from '../host/bundle.ts';
import { lineUpBundled } from '../host/spec-lineup.ts';
import type { CompileOptions } from './entrants/compile.ts';
import type { CodeSource, ContestantSource } from './entrants/sources.ts';
import { Sandbox } from './sandbox/sandbox.ts';

export interface PlayRequest {
  readonly contestants: readonly ContestantSource[];
  readonly settings: SettingsInput;
  /** Skips the isolation of bots from files. They still get fuel and a supervised process. */
  readonly trusted?: boolean;
  /** The file that the settings came from, for errors. */
  readonly place?: string;
  readonly observers?: Observers;
}

/** A contestant as a spec names it, and the code that goes with it. */
export interface CompiledContestant {
  readonly spec: ContestantSpec;
  readonly bundles: readonly BotBundle[];
}

const codesOf = (source: ContestantSource): readonly CodeSource[] => ('members' in source ? source.members : [source]);

/** `compiled` remembers the files already done, by path. */
export async function compileContestant(
  source: ContestantSource,
  options: CompileOptions = {},
  compiled = new Map<string, BotBundle>(),
): Promise<CompiledContestant> {
  const bundles = new Set<BotBundle>();
  const codes: CodeSpec[] = [];
  for (const code of codesOf(source)) {
    if ('bundled' in code) {
      codes.push({ bundled: code.bundled });
      continue;
    }
    const bundle =
      compiled.get(code.file) ?? (await (await import('./entrants/compile.ts')).compileBot(code.file, options));
    compiled.set(code.file, bundle);
    bundles.add(bundle);
    codes.push({ hash: bundle.hash });
  }
  const spec =
    'members' in source ? { name: source.name, members: codes } : { ...(codes[0] as CodeSpec), name: source.name };
  return { spec, bundles: [...bundles] };
}

/** Plays a battle: in this process if all its bots are bundled, and otherwise in a sandbox. */
export async function playBattle(catalogue: readonly CatalogueEntry[], request: PlayRequest): Promise<BattleResult> {
  const { trusted = false, place, observers } = request;
  checkSomeoneFights(request.contestants);
  const settings = checkedSettings(request.settings, place);
  const sandbox = request.contestants.flatMap(codesOf).some((code) => 'file' in code) ? new Sandbox(trusted) : null;
  try {
    const compiled = new Map<string, BotBundle>();
    const contestants: ContestantSpec[] = [];
    for (const source of request.contestants) contestants.push((await compileContestant(source, {}, compiled)).spec);
    const spec = { behaviorVersion: BEHAVIOR_VERSION, contestants, settings };
    if (sandbox !== null) return await sandbox.play(spec, [...compiled.values()], { ...observers, place });
    return (await startBattle(lineUpBundled(spec, catalogue, place), settings, { ...observers, spec })).play();
  } finally {
    await sandbox?.close();
  }
}
