import type { AppraisalRow, Computed, RowFor } from '../../affect/appraisal.ts';
import { EMOTIONS, type Emotion, emotionStrength } from '../../affect/emotions.ts';
import type { Mind } from '../../affect/mind.ts';
import { InputError, quote } from '../../core/input-error.ts';
import { bulletDamage, MAX_BULLET_POWER } from '../../rules/bullets.ts';
import { OFFENCES, type SpokenTo } from '../../speech/offence.ts';
import type { AffectiveSettings } from '../settings.ts';
import { type BattleHappening, vigour } from './happenings.ts';

/** One row of a tank's appraisal table. */
export type BattleRow = AppraisalRow<BattleHappening>;

/** A weight that grows from `least` by up to `more` with a bullet's damage. */
function byDamage(least: number, more: number): (event: { readonly damage: number }) => number {
  return ({ damage }) => least + (more * damage) / bulletDamage(MAX_BULLET_POWER);
}

/** An emotion's amount is a weight here, which its strength then multiplies. */
function weightedRows(): BattleRow[] {
  const who = (event: { readonly who: string }): string => event.who;
  const credit = (event: { readonly credit: number }): number => event.credit;
  const earned = (event: { readonly credit: number }): boolean => event.credit > 0;
  const lost = (event: { readonly credit: number }): boolean => event.credit < 0;
  const thanks = byDamage(0.1, 0.2);
  // biome-ignore format: one row a line reads as a table
  return [
    { id: 'hit an enemy', event: 'hitEnemy', gauge: 'joy', amount: byDamage(0.2, 0.4) },
    { id: 'hit an enemy', event: 'hitEnemy', gauge: 'pride', amount: byDamage(0.2, 0.4) },
    { id: 'made a kill', event: 'hitEnemy', when: ({ killed }) => killed, gauge: 'pride', amount: 0.8 },
    { id: 'hit a mate', event: 'hitMate', gauge: 'remorse', object: who, amount: byDamage(0.5, 0.5) },
    { id: 'missed', event: 'missed', gauge: 'disappointment', amount: ({ power }) => (0.1 * power) / MAX_BULLET_POWER },
    { id: 'shot by an enemy', event: 'shotByEnemy', gauge: 'distress', amount: byDamage(0.2, 0.4) },
    { id: 'shot by an enemy', event: 'shotByEnemy', gauge: 'fear', object: who,
      amount: ({ energy }) => 0.2 + 0.6 * (1 - vigour(energy)) },
    { id: 'shot by an enemy', event: 'shotByEnemy', gauge: 'anger', object: who, amount: byDamage(0.1, 0.3) },
    { id: 'shot by a mate', event: 'shotByMate', gauge: 'distress', amount: byDamage(0.2, 0.4) },
    { id: 'shot by a mate', event: 'shotByMate', gauge: 'anger', object: who, amount: byDamage(0.5, 0.5) },
    { id: 'hit a wall', event: 'hitWall', gauge: 'distress', amount: 0.1 },
    { id: 'hit a wall', event: 'hitWall', gauge: 'remorse', amount: 0.1 },
    { id: 'was rammed', event: 'rammed', gauge: 'anger', object: who, amount: 0.2 },
    { id: 'was rammed', event: 'rammed', when: ({ byEnemy }) => byEnemy, gauge: 'fear', object: who, amount: 0.2 },
    { id: 'rammed a mate', event: 'rammedMate', gauge: 'remorse', object: who, amount: 0.2 },
    { id: 'an enemy died', event: 'enemyDied', gauge: 'joy', amount: 0.6 },
    { id: 'an enemy died', event: 'enemyDied', gauge: 'relief',
      amount: (event, mind) => Math.min(1, 2 * mind.value('fear', event.who)) },
    { id: 'an enemy died', event: 'enemyDied', gauge: 'fear', object: who, amount: 'clear' },
    { id: 'an enemy died', event: 'enemyDied', gauge: 'anger', object: who, amount: 'clear' },
    { id: 'a mate died', event: 'mateDied', gauge: 'distress', amount: 0.7 },
    { id: 'a mate died', event: 'mateDied', gauge: 'fear', amount: 0.5 },
    { id: 'a mate hit an enemy', event: 'mateHitEnemy', gauge: 'gratitude', object: who,
      amount: (hit) => (hit.killed ? 0.6 : thanks(hit) * (hit.avenged ? 2 : 1)) },
    { id: 'a mate missed', event: 'mateMissed', gauge: 'esteem', object: who, amount: -0.01 },
    { id: 'a mate hit a mate', event: 'mateHitMate', gauge: 'esteem', object: who, amount: -0.15 },
    // A provocation is a stimulus already, so this undoes the emotion's strength.
    ...OFFENCES.map((row): BattleRow => ({ ...row,
      amount: (line: SpokenTo) => row.amount(line) / emotionStrength(row.gauge) })),
    { id: 'low on energy', event: 'energyLow', gauge: 'fear', amount: 0.8 },
    { id: 'the target is weak', event: 'targetWeak', gauge: 'hope', amount: 0.6 },
    { id: 'left alone', event: 'leftAlone', gauge: 'relief', amount: 0.5 },
    { id: 'winning', event: 'odds', when: ({ balance }) => balance > 0, gauge: 'hope',
      amount: ({ balance }) => 0.5 * balance },
    { id: 'losing', event: 'odds', when: ({ balance }) => balance < 0, gauge: 'fear',
      amount: ({ balance }) => -0.5 * balance },
    { id: 'won the vote', event: 'verdict', when: ({ agreed }) => agreed, gauge: 'hope', amount: 0.2 },
    { id: 'lost the vote', event: 'verdict', when: ({ agreed }) => !agreed, gauge: 'disappointment', amount: 0.15 },
    { id: 'a plan went well', event: 'planEnded', when: earned, gauge: 'esteem', object: who, amount: credit },
    { id: 'a plan went badly', event: 'planEnded', when: lost, gauge: 'esteem', object: who, amount: credit },
    { id: 'a report proved true', event: 'sightingChecked', when: earned, gauge: 'esteem', object: who, amount: credit },
    { id: 'a report proved false', event: 'sightingChecked', when: lost, gauge: 'esteem', object: who, amount: credit },
    { id: 'caught a lie', event: 'caughtLying', gauge: 'esteem', object: who, amount: -0.25 },
    { id: 'caught a lie', event: 'caughtLying', gauge: 'anger', object: who, amount: 0.3 },
    { id: 'won the round', event: 'won', gauge: 'joy', amount: 1 },
    { id: 'won the round', event: 'won', gauge: 'pride', amount: 0.6 },
    { id: 'died', event: 'died', gauge: 'distress', amount: 1 },
    { id: 'came to adore', event: 'adored', gauge: 'love', object: who, amount: 1 },
    { id: 'came to loathe', event: 'loathed', gauge: 'hate', object: who, amount: 1 },
  ];
}

/** Refuses a table with a misspelt happening, whose row would silently never fire, or with a gauge that `mind` lacks. */
export function checkedTable(table: readonly BattleRow[], mind: Mind): readonly BattleRow[] {
  // A mind may leave out a standard emotion that it is never made to feel, as it does love and hate.
  const unfelt = table.find(({ gauge }) => !mind.has(gauge) && !Object.hasOwn(EMOTIONS, gauge));
  if (unfelt !== undefined) {
    throw new InputError(
      `The appraisal row ${quote(unfelt.id)} has the gauge ${quote(unfelt.gauge)}, but this mind has ${mind.gauges.join(', ')}. To add one, override \`mindSpec\`.`,
    );
  }
  const known: string[] = [...new Set(weightedRows().map(({ event }) => event))];
  const stray = table.find(({ event }) => !known.includes(event));
  if (stray === undefined) return table;
  throw new InputError(
    `The appraisal row ${quote(stray.id)} has the event ${quote(stray.event)}, but the events are ${known.join(', ')}.`,
  );
}

function scaled<Event>(amount: Computed<Event, number>, factor: number): Computed<Event, number> {
  return typeof amount === 'function' ? (event, mind) => factor * amount(event, mind) : factor * amount;
}

/** What each happening makes a tank feel, before `appraisalWeights`. */
export function battleAppraisals(): BattleRow[] {
  return scaledRows(weightedRows(), ({ gauge }) =>
    Object.hasOwn(EMOTIONS, gauge) ? emotionStrength(gauge as Emotion) : 1,
  );
}

/** The table with each row multiplied by the weight of its id, if it has one. */
export function withWeights(table: readonly BattleRow[], { appraisalWeights }: AffectiveSettings): BattleRow[] {
  return scaledRows(table, ({ id }) => (Object.hasOwn(appraisalWeights, id) ? (appraisalWeights[id] as number) : 1));
}

/** The rows for each type of happening, so that none has to search the whole table. */
export function byEvent(table: readonly BattleRow[]): Map<string, BattleRow[]> {
  const rows = new Map<string, BattleRow[]>();
  for (const row of table) rows.set(row.event, [...(rows.get(row.event) ?? []), row]);
  return rows;
}

function scaledRows(table: readonly BattleRow[], factorOf: (row: BattleRow) => number): BattleRow[] {
  // Every row gets the same fields in the same order, so that searching the table stays fast.
  return table.map((row) => {
    const { id, event, when, gauge, object, amount } = row as RowFor<BattleHappening, string>;
    const factor = factorOf(row);
    return {
      id,
      event,
      when,
      gauge,
      object,
      amount: amount === 'clear' || factor === 1 ? amount : scaled(amount, factor),
    };
  }) as BattleRow[];
}
