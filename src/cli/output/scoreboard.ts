import { counted } from '../../core/counted.ts';
import { wholePercent } from '../../formats/results-text.ts';
import type { BattleResult } from '../../spec/outcome.ts';
import { narrate } from '../../team/story/narration.ts';
import type { Story } from '../../team/story/story.ts';
import { formatFaults } from './faults.ts';
import { formatTable } from './table.ts';
import { printable } from './terminal.ts';

export function heading({ rounds, turns, seed }: BattleResult): string {
  return `${counted(rounds, 'round')}, ${turns} turns, seed ${printable(seed)}`;
}

/** A battle's scores, the lines of its story, and its faults. */
export function formatReport(result: BattleResult, story: readonly string[]): string {
  const sections = [
    heading(result),
    formatScores(result),
    story.map(printable).join('\n'),
    ...formatFaults(result.faults),
  ];
  return sections.filter((section) => section !== '').join('\n\n');
}

function formatScores({ results }: BattleResult): string {
  const allPoints = results.reduce((sum, row) => sum + row.score, 0);
  return formatTable(
    [
      ['#', (row) => row.rank],
      ['Name', (row) => row.name, 'left'],
      ['Score', (row) => row.score],
      ['Share', (row) => (allPoints === 0 ? '-' : `${wholePercent(row.score / allPoints)}%`)],
      ['Survival', (row) => row.survival],
      ['Bonus', (row) => row.lastSurvivorBonus],
      ['Bullets', (row) => row.bulletDamage],
      ['Bonus', (row) => row.bulletDamageBonus],
      ['Rams', (row) => row.ramDamage],
      ['Bonus', (row) => row.ramDamageBonus],
      ['1sts', (row) => row.firsts],
      ['2nds', (row) => row.seconds],
      ['3rds', (row) => row.thirds],
    ],
    results,
  );
}

/** For `--json --story`: each affective contestant's summary, with the lines that tell it. */
export function withStory(result: BattleResult, story: Story): object {
  return { ...result, story: story.summary().map((team) => ({ ...team, lines: narrate(team) })) };
}
