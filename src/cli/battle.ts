import { writeFileSync } from 'node:fs';
import { EOL } from 'node:os';
import { InputError } from '../core/input-error.ts';
import { formatResults } from '../formats/results-text.ts';
import { prepareAndPlay } from '../node/battles/run-battle.ts';
import { expandPatterns } from '../node/entrants/patterns.ts';
import { mapFileOf } from '../node/files/map-file.ts';
import { writeFailure } from '../node/files/replace-files.ts';
import type { BattleResult } from '../spec/outcome.ts';
import type { RuleSet } from '../spec/settings.ts';
import { Story } from '../team/story/story.ts';
import { fieldFlag, numberFlag } from './flags/values.ts';
import { checkAffectPath, writeAffect } from './output/affect-file.ts';
import { formatFaults } from './output/faults.ts';
import { FileLog, type Log, TerminalLog } from './output/logs.ts';
import { checkOutputs } from './output/outputs.ts';
import { Progress } from './output/progress.ts';
import { RecordFile } from './output/record-file.ts';
import { formatReport, heading } from './output/scoreboard.ts';
import { notify, printJson } from './output/terminal.ts';

export interface BattleFlags {
  readonly rounds?: string;
  readonly field?: string;
  readonly seed?: string;
  readonly rules?: RuleSet;
  readonly map?: string;
  readonly bots?: string;
  readonly trusted?: boolean;
  readonly json?: boolean;
  readonly results?: string;
  readonly log?: string;
  readonly record?: string;
  readonly affect?: string;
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
  const record = flags.record === undefined ? undefined : new RecordFile(flags.record);
  if (flags.affect !== undefined) checkAffectPath(flags.affect);
  const affectPieces: Uint8Array[] | undefined = flags.affect === undefined ? undefined : [];
  const outputs = { '--results': resultsFile, '--log': flags.log, '--record': flags.record, '--affect': flags.affect };
  const { seed, rules, map, bots, trusted } = flags;
  const options = {
    ...{ seed, rules, map, bots, trusted, onNotice: notify, ...fieldFlag(flags.field) },
    rounds: numberFlag('--rounds', flags.rounds),
    contestants: await expandPatterns(entrants),
  };

  let progress = new Progress(0, 'rounds');
  const log: Log = flags.log === undefined ? new TerminalLog((line) => progress.print(line)) : new FileLog(flags.log);
  let story = new Story();
  const result = await prepareAndPlay(options, async ({ files, bundles, settings }) => {
    checkOutputs(outputs, files.concat(mapFileOf(map) ?? []));
    progress = new Progress(settings.rounds, 'rounds');
    return {
      onRound: ({ round }) => {
        log.flush();
        progress.update(round);
      },
      onNote: flags.json || printsResultsText ? undefined : (note) => story.add(note),
      onLog: flags.log === undefined && bundles.length === 0 ? undefined : (line) => log.add(line),
      onRecord:
        (record ?? affectPieces) &&
        ((piece) => {
          record?.add(piece);
          affectPieces?.push(piece);
        }),
      onRestart: () => {
        record?.discard();
        affectPieces?.splice(0);
        story = new Story();
        log.restart();
        progress.update(0);
      },
    };
  })
    .catch((error: unknown) => {
      record?.discard();
      throw error;
    })
    .finally(() => {
      progress.stop();
      log.close();
    });

  try {
    await record?.finish();
    if (resultsFile !== undefined) writeResults(resultsFile, result);
    if (flags.affect !== undefined) await writeAffect(flags.affect, Buffer.concat(affectPieces ?? []));
  } finally {
    // Even if the disk is full, a long battle's result is not lost.
    if (flags.json) printJson(result);
    else if (printsResultsText) printResultsText(result);
    else console.log(formatReport(result, story.lines()));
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
