import { writeFileSync } from 'node:fs';
import { EOL } from 'node:os';
import { namesIn } from '../battle/names.ts';
import { InputError } from '../core/input-error.ts';
import { formatResults, inAscii } from '../formats/results-text.ts';
import { prepareAndPlay } from '../node/battles/run-battle.ts';
import { expandPatterns } from '../node/entrants/patterns.ts';
import { mapFileOf } from '../node/files/map-file.ts';
import { writeFailure } from '../node/files/replace-files.ts';
import type { BattleResult } from '../spec/outcome.ts';
import type { RuleSet } from '../spec/settings.ts';
import { fieldFlag, numberFlag } from './flags/values.ts';
import { checkAffectPath, writeAffect } from './output/affect-file.ts';
import { formatFaults } from './output/faults.ts';
import { Follower } from './output/follower.ts';
import { checkOutputs } from './output/outputs.ts';
import { formatReport, heading, withStory } from './output/scoreboard.ts';
import { notify, printJson } from './output/terminal.ts';

export interface BattleFlags {
  readonly rounds?: string;
  readonly field?: string;
  readonly seed?: string;
  readonly rules?: RuleSet;
  readonly map?: string;
  readonly bots?: string;
  readonly trusted?: boolean;
  readonly debug?: boolean;
  readonly json?: boolean;
  readonly story?: boolean;
  readonly results?: string;
  readonly log?: string;
  readonly notes?: string;
  readonly record?: string;
  readonly affect?: string;
  readonly data?: string;
  readonly border?: string;
  readonly asRobocode?: boolean;
}

const STANDARD_OUTPUT = '-';

export async function battle(entrants: readonly string[], flags: BattleFlags): Promise<void> {
  const printsResultsText = flags.results === STANDARD_OUTPUT;
  if (printsResultsText && flags.json) {
    throw new InputError('--results - and --json both need standard output. Give --results a file.');
  }
  if (flags.log === STANDARD_OUTPUT)
    throw new InputError('--log takes a file. Without it, lines go to standard error.');
  const resultsFile = printsResultsText ? undefined : flags.results;
  const tellsStory = flags.json ? flags.story === true : !printsResultsText;
  const follower = new Follower({ ...flags, tellsStory, keepsPieces: flags.affect !== undefined });
  if (flags.affect !== undefined) checkAffectPath(flags.affect);
  const outputs = {
    '--results': resultsFile,
    '--log': flags.log,
    '--notes': flags.notes,
    '--record': flags.record,
    '--affect': flags.affect,
  };
  const { seed, rules, map, bots, debug, trusted = debug, data } = flags;
  const options = {
    ...{ seed, rules, map, bots, trusted, data, onNotice: notify, ...fieldFlag(flags.field) },
    rounds: numberFlag('--rounds', flags.rounds),
    sentryBorderSize: numberFlag('--border', flags.border),
    contestants: await expandPatterns(entrants),
  };

  let fullNames = new Map<string, string>();
  const follow: Parameters<typeof prepareAndPlay>[1] = async ({ files, bundles, settings }, lineUp) => {
    if (flags.asRobocode) fullNames = new Map(namesIn(await lineUp()).map(({ shown, full }) => [shown, inAscii(full)]));
    checkOutputs(outputs, files.concat(mapFileOf(map) ?? []));
    return follower.observersFor(settings, bundles);
  };
  const debugging = debug ? await import('../node/battles/debugging.ts') : undefined;
  const { result, saveData } = await follower.until(
    prepareAndPlay(options, follow, debugging && ((job) => debugging.debuggable(job, notify))),
  );

  const results = result.results.map((row) => ({ ...row, name: fullNames.get(row.name) ?? row.name }));
  try {
    await follower.record?.finish();
    saveData();
    if (resultsFile !== undefined) writeResults(resultsFile, { ...result, results });
    if (flags.affect !== undefined) await writeAffect(flags.affect, Buffer.concat(follower.pieces));
  } finally {
    // Even if the disk is full, a long battle's result is not lost.
    if (flags.json) printJson(flags.story ? withStory(result, follower.story) : result);
    else if (printsResultsText) printResultsText({ ...result, results });
    else console.log(formatReport(result, follower.story.lines()));
  }
}

/** In place, since the path may be a pipe's or a device's. */
function writeResults(path: string, result: BattleResult): void {
  try {
    writeFileSync(path, formatResults(result, EOL));
  } catch (error) {
    throw writeFailure(path, error);
  }
}

/** Robocode's layout has no room for the seed or the faults, so they go to standard error. */
function printResultsText(result: BattleResult): void {
  process.stdout.write(formatResults(result, EOL));
  console.error([heading(result), ...formatFaults(result.faults)].join('\n'));
}
