import { fileURLToPath } from 'node:url';
import type { Entrant } from '../../api/team.ts';
import type { SteppedBattle } from '../../battle/battle.ts';
import { checkedContestant, type Job, observersIn, startJob } from '../../battle/start-battle.ts';
import { InputError, quote } from '../../core/input-error.ts';
import { catalogue } from '../../runtimes/bundled.ts';
import { isSpec } from '../../runtimes/load.ts';
import type { BattleResult, Observers } from '../../spec/outcome.ts';
import { checkedSettings, type SettingsInput } from '../../spec/settings.ts';
import { BEHAVIOR_VERSION, type BotBundle, checkSomeoneFights } from '../../spec/spec.ts';
import { bundlesOf, type Code, compileContestant } from '../entrants/contestant.ts';
import { type ResolveOptions, resolveEntrants } from '../entrants/entrants.ts';
import { Sandbox } from '../executors/sandbox/sandbox.ts';
import { kindOf } from '../files/input-files.ts';
import { resolveMap } from '../files/map-file.ts';

/** What to play, and how to follow it. Settings given here override those of a `.battle` file. */
export interface NodeBattleOptions extends SettingsInput, Observers, ResolveOptions {
  /** Names, paths or `file:` URLs of bots and `.team` files, and your own classes and teams; or one `.battle` file. */
  readonly contestants: readonly (Entrant | string | URL)[];
  /** Runs bots from files without the sandbox, for code that you trust. Only then can they meet a class of yours. */
  readonly trusted?: boolean;
}

/** A battle that is ready to play, and every file that was read for it. */
export interface PreparedJob extends Job {
  readonly bundles: readonly BotBundle[];
  readonly files: readonly string[];
}

/** As `startBattle` of `affect-arena`, but contestants may be files. They run in this process, so they must be `trusted`. */
export async function startBattle(options: NodeBattleOptions): Promise<SteppedBattle> {
  return startHere(await prepare(options), options, { ...observersIn(options), isWatched: true });
}

/**
 * Plays a battle whose contestants may be files, which are sandboxed unless `trusted`. Bad options, and files that do
 * not compile, reject with an `InputError`; a bot's misbehaviour is listed in the result's `faults`.
 *
 * @example
 * const { results } = await runBattle({ contestants: ['bots/hunter.ts', 'Walls'], rounds: 35, seed: 1 });
 */
export function runBattle(options: NodeBattleOptions): Promise<BattleResult> {
  return prepareAndPlay(options, async () => observersIn(options));
}

/** `follow` sees the battle before it is played, and gives its observers. */
export async function prepareAndPlay(
  options: NodeBattleOptions,
  follow: (job: PreparedJob) => Promise<Observers>,
): Promise<BattleResult> {
  let sandbox: Sandbox | undefined;
  const open = (): Sandbox => (sandbox ??= new Sandbox(options.trusted === true));
  try {
    // A sandbox starts while the files compile.
    const job = await prepare(options, open);
    const { contestants, settings, bundles, place } = job;
    const observers = await follow(job);
    if (bundles.length === 0 || !contestants.every(isSpec)) return (await startHere(job, options, observers)).play();
    const spec = { behaviorVersion: BEHAVIOR_VERSION, contestants, settings };
    return await open().play(spec, bundles, { ...observers, place });
  } finally {
    await sandbox?.close();
  }
}

function startHere(job: PreparedJob, { trusted }: NodeBattleOptions, setup: Parameters<typeof startJob>[1]) {
  const [bundle] = job.bundles;
  if (bundle === undefined || trusted === true) return startJob(job, setup);
  throw new InputError(
    `${bundle.file} is a file, and stays in its sandbox, where it can neither meet a class nor be stepped. If you trust its code, add \`trusted: true\`; otherwise give runBattle only paths and names.`,
  );
}

async function prepare(options: NodeBattleOptions, onFile?: () => void): Promise<PreparedJob> {
  const { contestants = [], trusted = false, bots, onNotice, map, ...rest } = { ...options };
  const { onRound, onNote, onLog, onRecord, onRestart, ...others } = rest;
  if (typeof trusted !== 'boolean') throw new InputError(`trusted is ${quote(trusted)}, but it must be true or false.`);
  if (!Array.isArray(contestants)) {
    throw new InputError(`contestants is ${quote(contestants)}, but it must be a list, such as ['duel.battle'].`);
  }
  checkSomeoneFights(contestants);
  const overrides = { ...others, map: resolveMap(map) };
  // Checked by themselves first, so that a bad flag is not blamed on a `.battle` file.
  checkedSettings(overrides);
  const entrants = contestants.map(textOrClass);
  const texts = entrants.filter((one) => typeof one === 'string');
  const {
    settings,
    place,
    files,
    contestants: sources,
  } = resolveEntrants(texts, { bots, onNotice }, entrants.length === 1);
  // A map's size replaces that of a `.battle` file.
  const inherited = overrides.map ? { ...settings, width: undefined, height: undefined } : settings;
  const given = Object.fromEntries(Object.entries(overrides).filter(([, value]) => value !== undefined));
  const merged = checkedSettings({ ...inherited, ...given }, place);
  if (files.some((file) => kindOf(file) === 'code')) onFile?.();
  const found: Code[] = [];
  const compiled = new Map<string, BotBundle>();
  for (const source of sources)
    found.push(await compileContestant(source, { onRead: (file) => files.push(file) }, compiled));
  const specs = found.map(({ spec }) => spec);
  const lineup = place
    ? specs
    : entrants.flatMap((one): Job['contestants'] => (typeof one === 'string' ? specs.splice(0, 1) : [one]));
  return { contestants: lineup, bundles: bundlesOf(found), settings: merged, place, files };
}

/** A bundled class goes by its name, so that it can meet a file in the sandbox. */
function textOrClass(given: unknown, index: number): string | Job['contestants'][number] {
  if (typeof given === 'string') return given;
  if (!(given instanceof URL))
    return catalogue.find(({ entrant }) => entrant === given)?.name ?? checkedContestant(given, index);
  if (given.protocol === 'file:') return fileURLToPath(given);
  throw new InputError(`${quote(given.href)} is not a file: URL. Save the bot, and give its path.`);
}
