import { counted } from '../../core/counted.ts';
import type { Metrics, Plot, Row } from '../../core/simulation.ts';
import { ratio, sum } from '../../core/statistics.ts';
import type { Verdict } from '../scenario.ts';
import type { Meetings } from './meetings.ts';
import type { Side } from './sides.ts';
import { winInterval } from './standings.ts';

export function soloMetrics({ meeting, duel, settled, remarks, lines, rudeness }: Meetings): Metrics {
  const gaveWay = (place: number): number | null => (settled ? Number(duel.yielder === meeting.drivers[place]) : null);
  const course = (name: 'anger' | 'concession', title: string, measure: 'hearerAnger' | 'hearerConcession'): Plot => {
    const series = duel.sides.map(({ driver, opening }) => {
      let value = opening[name];
      const later = duel.remarks.map((remark, line): [number, number] => {
        if (remark.hearer === driver) value = remark[measure];
        return [line + 1, value];
      });
      return { name: driver.name, points: [[0, opening[name]] as const, ...later] };
    });
    return { name, title, kind: 'lines', x: 'Lines spoken', y: title, series };
  };
  return {
    values: {
      firstGaveWay: gaveWay(0),
      secondGaveWay: gaveWay(1),
      linesSpoken: lines,
      meanRudeness: ratio(rudeness, lines),
    },
    tables: {
      transcript: remarks.map(({ duel: _duel, hearer: _hearer, ...row }) => row),
      outcome: settled ? [{ gaveWay: duel.yielder?.name ?? null, reason: duel.reason }] : [],
    },
    plots: [course('anger', 'Anger', 'hearerAnger'), course('concession', 'Concession', 'hearerConcession')],
  };
}

function givesWayPlot(rows: string[], columns: string[], share: (row: string, column: string) => number | null): Plot {
  const cells = rows.map((row) => columns.map((column) => share(row, column)));
  const title = 'How often each row gives way to each column';
  return { name: 'gives-way', title, kind: 'grid', y: '% of their duels', rows, columns, cells };
}

/** A line for each pair that has met, from the side of whoever gave way more. */
function pairRows(names: readonly string[], yields: (name: string, to: string) => number): Row[] {
  return names.flatMap((name, one) =>
    names.flatMap((givesWayTo, other) => {
      const [times, against] = [yields(name, givesWayTo), yields(givesWayTo, name)];
      const leads = times > against || (times === against && times > 0 && one < other);
      return leads ? [{ name, givesWayTo, times, outOf: times + against }] : [];
    }),
  );
}

export function roundRobinMetrics({ standings, remarks, duels, lines, rudeness }: Meetings): Metrics {
  const names = standings.sides.map(({ name }) => name);
  const rows = standings.rows();
  const barsOf = (name: string, title: string, y: string, column: string): Plot => {
    const bars = rows.map((row) => ({ label: row.name, value: Number(row[column]) }));
    return { name, title, kind: 'bars', y, bars };
  };
  const transcript = pairRows(names, (name, to) => standings.between(name, to).gaveWay);
  return {
    values: { duels, linesSpoken: lines, meanRudeness: ratio(rudeness, lines) },
    tables: { transcript, standings: rows, lines: [...remarks] },
    plots: [
      givesWayPlot(names, names, (row, column) => standings.share(row, column)),
      barsOf('yields', 'Who gives way most', '% of duels', 'gaveWayPercent'),
      barsOf('time-lost', 'Time lost', 'Seconds a duel', 'secondsLost'),
      barsOf('liking', 'How the others like each', 'Liking after a duel', 'liking'),
    ],
  };
}

/** As a round robin's, but member against member, and with the first side's share. */
export function matchMetrics(meetings: Meetings): Metrics {
  const { standings, duels } = meetings;
  const { values, tables, plots } = roundRobinMetrics(meetings);
  const [first, second] = standings.sides as [Side, Side];
  const [rows = [], columns = []] = standings.sides.map(({ members }) => members.map(({ name }) => name));
  const yields = (name: string, to: string): number => meetings.yields.get(name)?.get(to) ?? 0;
  const firstWins = standings.between(second.name, first.name).gaveWay;
  const [low, high] = duels === 0 ? [null, null] : winInterval(firstWins, duels);
  const grid = givesWayPlot(rows, columns, (row, to) =>
    ratio(100 * yields(row, to), yields(row, to) + yields(to, row)),
  );
  const sides = [first, second].map(({ name }, place) => ({ side: place === 0 ? 'first' : 'second', name }));
  return {
    values: {
      firstWins,
      secondWins: duels - firstWins,
      firstWinsPercent: ratio(100 * firstWins, duels),
      intervalLowPercent: low,
      intervalHighPercent: high,
      ...values,
    },
    tables: { ...tables, transcript: pairRows([...rows, ...columns], yields), sides },
    plots: [grid, ...plots.slice(1)],
  };
}

/** Who won. A match pools the duels of all its runs. */
export function verdictOf({ tables }: Metrics, runs: readonly Metrics['values'][]): Verdict {
  const total = (measure: string): number => sum(runs.map((run) => run[measure] ?? 0));
  if (tables.sides !== undefined) {
    const [first, second] = tables.sides.map(({ name }) => String(name));
    return matchVerdict([first as string, total('firstWins')], [second as string, total('secondWins')]);
  }
  const which = runs.length > 1 ? 'In the first run, ' : '';
  const [outcome] = tables.outcome ?? [];
  if (outcome !== undefined) {
    const winner = outcome.gaveWay === 'First' ? 'Second' : 'First';
    return { winner, verdict: `${which}${winner} goes first. ${outcome.reason}` };
  }
  const standings = tables.standings ?? [];
  const least = Number(standings[0]?.gaveWayPercent);
  const best = standings
    .filter(({ gaveWayPercent }) => Number(gaveWayPercent) === least)
    .map(({ name }) => String(name));
  const lead = best.length === 1 ? `${best[0]} wins, and goes` : `${best.join(' and ')} tie, and go`;
  const verdict = `${which}${lead} first in ${(100 - least).toFixed(1)}% of duels.`;
  return { winner: best.length === 1 ? (best[0] as string) : null, verdict };
}

function matchVerdict(...sides: [name: string, wins: number][]): Verdict {
  const [[leader, wins], [other, losses]] = sides.sort((a, b) => b[1] - a[1]) as [[string, number], [string, number]];
  const duels = wins + losses;
  const [low, high] = winInterval(wins, duels);
  const interval = `95% interval ${low.toFixed(1)}% to ${high.toFixed(1)}%`;
  const share = `goes first in ${((100 * wins) / duels).toFixed(1)}% of ${counted(duels, 'duel')} (${interval})`;
  if (low > 50) return { winner: leader, verdict: `${leader} wins against ${other}: it ${share}.` };
  return {
    winner: null,
    verdict: `Too close to call: against ${other}, ${leader} ${share}. More meetings may settle it.`,
  };
}
