import type { CatalogueEntry } from '../api/team.ts';
import { runBattleWith } from '../battle/run-battle.ts';
import { Story } from '../team/story.ts';
import { fieldFlag, numberFlag } from './flags.ts';
import { Progress } from './progress.ts';
import { formatFaults, formatScores } from './scoreboard.ts';
import { printable, printJson } from './terminal.ts';

export interface BattleFlags {
  readonly rounds?: string;
  readonly field?: string;
  readonly seed?: string;
  readonly json?: boolean;
}

export async function battle(
  entrants: readonly string[],
  flags: BattleFlags,
  catalogue: readonly CatalogueEntry[],
): Promise<void> {
  const rounds = numberFlag('--rounds', flags.rounds) ?? 10;
  const progress = new Progress(rounds, 'rounds');
  const story = new Story();
  const result = await runBattleWith(catalogue, {
    contestants: entrants,
    rounds,
    seed: flags.seed,
    ...fieldFlag(flags.field),
    onRound: ({ round }) => progress.update(round),
    onNote: flags.json ? undefined : (note) => story.add(note),
  }).finally(() => progress.stop());

  if (flags.json) {
    printJson(result);
    return;
  }
  const heading = `${result.rounds} ${result.rounds === 1 ? 'round' : 'rounds'}, ${result.turns} turns, seed ${printable(result.seed)}`;
  const sections = [heading, formatScores(result), story.lines().map(printable).join('\n')];
  if (result.faults.length > 0) sections.push(formatFaults(result.faults));
  console.log(sections.filter((section) => section !== '').join('\n\n'));
}
