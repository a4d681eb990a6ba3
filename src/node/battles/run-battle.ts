import { fileURLToPath } from 'node:url';
import type { Entrant } from '../../api/team.ts';
import type { SteppedBattle } from '../../battle/battle.ts';
import { checkedContestant, type Job, observersIn, startJob } from '../../battle/start-battle.ts';
import { InputError, quote } from '../../core/input-error.ts';
import { catalogue, findBundled } from '../../runtimes/bundled.ts';
import { isSpec, loadSides } from '../../runtimes/load.ts';
import type { DescribedSide } from '../../runtimes/runtime.ts';
import type { BattleData } from '../../spec/data-files.ts';
import type { BattleResult, Observers } from '../../spec/outcome.ts';
import { checkedSettings, type SettingsInput } from '../../spec/settings.ts';
import { BEHAVIOR_VERSION, type BotBundle, checkSomeoneFights } from '../../spec/spec.ts';
import { Compiler, type Submitted, type Usage } from '../entrants/contestant.ts';
import { findEntrant, type ResolveOptions, scopeOf } from '../entrants/entrants.ts';
import { kindOf } from '../entrants/kinds.ts';
import { battleIn, type Listed } from '../entrants/lists.ts';
import { fullNameIn } from '../entrants/names.ts';
import { isFolderOrZip } from '../entrants/places.ts';
import { Sandbox } from '../executors/sandbox/sandbox.ts';
import { resolveMap } from '../files/map-file.ts';
import { dataNames } from './data-names.ts';

/** What to play, and how to follow it. Settings given here override those of a `.battle` file. */
export interface NodeBattleOptions extends SettingsInput, Observers, ResolveOptions {
  /** Names, paths or `file:` URLs of bots and `.team` files, and your own classes and teams; or one `.battle` file. */
  readonly contestants: readonly (Entrant | string | URL)[];
  /** Runs bots from files without the sandbox, for code that you trust. Only then can they meet a class of yours. */
  readonly trusted?: boolean;
}

/** The options of a battle that is played to its end. */
export interface RunBattleOptions extends NodeBattleOptions {
  /** A folder that keeps the bots' data files between battles. Without it, each starts from the data shipped with it. */
  readonly data?: string;
}

/** A battle that is ready to play, and every file that was read for it. */
export interface PreparedJob extends Job {
  readonly bundles: readonly BotBundle[];
  readonly files: readonly string[];
  /** The main file of a bundle. */
  pathOf(hash: string): string;
}

/** As `startBattle` of `affect-arena`, but contestants may be files. They run in this process, so they must be `trusted`. */
export async function startBattle(options: NodeBattleOptions): Promise<SteppedBattle> {
  return startJob(trustedJob(await prepare(options), options), { ...observersIn(options), isWatched: true });
}

/**
 * Plays a battle whose contestants may be files, which are sandboxed unless `trusted`. Bad options, and files that do
 * not compile, reject with an `InputError`; a bot's misbehaviour is listed in the result's `faults`.
 *
 * @example
 * const { results } = await runBattle({ contestants: ['bots/hunter.ts', 'Walls'], rounds: 35, seed: 1 });
 */
export async function runBattle(options: RunBattleOptions): Promise<BattleResult> {
  const { result, saveData } = await prepareAndPlay(options, async () => observersIn(options));
  saveData();
  return result;
}

/**
 * `follow` sees the battle before it is played, and gives its observers. Its caller saves the bots' data. With
 * `forDebugger`, trusted files play in this process, as it has rewritten them.
 */
export async function prepareAndPlay(
  { data, ...options }: RunBattleOptions,
  follow: (job: PreparedJob, lineUp: () => Promise<DescribedSide[]>) => Promise<Observers>,
  forDebugger?: (job: PreparedJob) => PreparedJob,
): Promise<{ result: BattleResult; saveData(): void }> {
  if (data !== undefined && (typeof data !== 'string' || data === '')) {
    throw new InputError(`data is ${quote(data)}, but it must be the path of a folder.`);
  }
  let sandbox: Sandbox | undefined;
  const open = (): Sandbox => (sandbox ??= new Sandbox(options.trusted === true));
  try {
    // A sandbox starts while the files compile.
    const job = forDebugger ? forDebugger(await prepare(options)) : await prepare(options, open);
    const { contestants, settings, bundles, place } = job;
    const isSandboxed = !forDebugger && bundles.length > 0 && contestants.every(isSpec);
    const spec = isSandboxed ? { behaviorVersion: BEHAVIOR_VERSION, contestants, settings } : undefined;
    const lineUp = async () =>
      spec ? (await open().lineUp(spec, bundles)).answer : loadSides(trustedJob(job, options));
    const keeper = data === undefined ? undefined : await keeperOf(data, await lineUp(), job);
    const kept = keeper?.start;
    const observers = await follow({ ...job, files: job.files.concat(keeper?.files ?? []) }, lineUp);
    let changed: BattleData = {};
    const saveData = () => keeper?.save(changed);
    if (spec !== undefined) {
      const onData = (folders: BattleData): void => {
        changed = folders;
      };
      return { result: await open().play(spec, bundles, { ...observers, place, kept, onData }), saveData };
    }
    const battle = await startJob({ ...trustedJob(job, options), kept }, observers);
    const result = battle.play();
    if (keeper !== undefined) changed = battle.folders.changed();
    return { result, saveData };
  } finally {
    await sandbox?.close();
  }
}

async function keeperOf(home: string, sides: readonly DescribedSide[], { bundles, pathOf }: PreparedJob) {
  const mainFiles = bundles.map(({ hash }) => pathOf(hash));
  return new (await import('./kept-data.ts')).KeptData(home, dataNames(sides, pathOf), mainFiles);
}

/** Refuses a job whose files may not run in this process. */
function trustedJob(job: PreparedJob, { trusted }: NodeBattleOptions): PreparedJob {
  const [bundle] = job.bundles;
  if (bundle === undefined || trusted === true) return job;
  throw new InputError(
    `${bundle.file} is a file, and stays in its sandbox, where it can neither meet a class nor be stepped. If you trust its code, add \`trusted: true\`; otherwise give runBattle only paths and names.`,
  );
}

async function prepare(options: NodeBattleOptions, onFile?: () => void): Promise<PreparedJob> {
  const { given, overrides, place } = checkedOptions(options);
  const scope = scopeOf(options);
  const battle = place === undefined ? undefined : battleIn(place, scope);
  const submitted = await submittedAmong(given, options);
  const find = (text: string): Listed => {
    if (submitted.has(text)) return { found: text, fullName: undefined };
    const found = findEntrant(text, scope);
    return { found, fullName: fullNameIn(text, found) };
  };
  const entrants = battle?.entrants ?? given.map((one) => (typeof one === 'string' ? find(one) : one));
  // A map's size replaces that of a `.battle` file.
  const size = overrides.map ? { width: undefined, height: undefined } : {};
  const settings = checkedSettings({ ...battle?.settings, ...size, ...overrides }, place);
  const compiler = new Compiler(battle?.scope ?? scope, onFile);
  const usage: Usage = { uses: place === undefined ? [] : [place], members: [] };
  const contestants: Job['contestants'][number][] = [];
  for (const [index, one] of entrants.entries()) {
    const name = battle?.names[index];
    if ('found' in one && typeof one !== 'function') {
      const { found, fullName } = one;
      const student = submitted.get(found);
      contestants.push({
        ...(student ? compiler.adopt(student, usage) : await compiler.compile(found, usage)),
        ...(name && { name }),
        ...(fullName && { fullName }),
      });
    } else contestants.push(one);
  }
  const bundles = compiler.bundlesOf(contestants.filter(isSpec));
  return { contestants, bundles, settings, place, files: usage.uses, pathOf: (hash) => compiler.pathOf(hash) };
}

/** The contestants in those that are folders or zips. With `bots`, a plain word is a name even if a folder has it. */
async function submittedAmong(given: readonly unknown[], options: NodeBattleOptions): Promise<Map<string, Submitted>> {
  const isName = (text: string): boolean =>
    !!findBundled(text) || (options.bots !== undefined && /^\w[\w.]*$(?<!\.zip)/i.test(text));
  const paths = given.filter((one): one is string => typeof one === 'string' && !isName(one) && isFolderOrZip(one));
  return paths.length === 0 ? new Map() : (await import('../entrants/field.ts')).findSubmitted(paths, options);
}

/** The entrants, the settings that are given, and the `.battle` file if that is the only entrant. */
function checkedOptions(options: NodeBattleOptions) {
  const { contestants = [], trusted = false, bots, onNotice, map, ...rest } = { ...options };
  const { onRound, onNote, onLog, onRecord, onRestart, ...others } = rest;
  if (typeof trusted !== 'boolean') throw new InputError(`trusted is ${quote(trusted)}, but it must be true or false.`);
  if (!Array.isArray(contestants)) {
    throw new InputError(`contestants is ${quote(contestants)}, but it must be a list, such as ['duel.battle'].`);
  }
  checkSomeoneFights(contestants);
  const settings = { ...others, map: resolveMap(map) };
  // Checked by themselves first, so that a bad flag is not blamed on a `.battle` file.
  checkedSettings(settings);
  const overrides = Object.fromEntries(Object.entries(settings).filter(([, value]) => value !== undefined));
  const given = contestants.map(textOrClass);
  const [first] = given;
  const place = given.length === 1 && typeof first === 'string' && kindOf(first) === 'battle' ? first : undefined;
  return { given, overrides, place };
}

/** A bundled class goes by its name, so that it can meet a file in the sandbox. */
function textOrClass(given: unknown, index: number): string | Job['contestants'][number] {
  if (typeof given === 'string') return given;
  if (!(given instanceof URL))
    return catalogue.find(({ entrant }) => entrant === given)?.name ?? checkedContestant(given, index);
  if (given.protocol === 'file:') return fileURLToPath(given);
  throw new InputError(`${quote(given.href)} is not a file: URL. Save the bot, and give its path.`);
}
