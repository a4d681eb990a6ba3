import type { Metrics, Plot, Row } from '../../core/simulation.ts';
import { mean, ratio, sum } from '../../core/statistics.ts';
import { politenessOf } from './motorist.ts';
import type { Account } from './tally.ts';
import type { Traffic } from './traffic.ts';

const MOST_POINTS = 240;

function total(accounts: readonly Account[], count: 'crossings' | 'secondsWaited' | 'yields'): number {
  return sum(accounts.map((account) => account[count]));
}

/** Each driver's account, in which a wait that is still open counts towards the longest. */
function accountsOf({ tally, road, junction, seconds }: Traffic): Account[] {
  return road.cars.map((car) => {
    const account = tally.accounts[car.index] as Account;
    return {
      ...account,
      longestWait: Math.max(account.longestWait, seconds - (junction.waitOf(car)?.since ?? seconds)),
    };
  });
}

function summaryOf(accounts: readonly Account[]) {
  return {
    crossings: total(accounts, 'crossings'),
    longestWaitSeconds: Math.max(...accounts.map(({ longestWait }) => longestWait)),
    meanWaitSeconds: ratio(total(accounts, 'secondsWaited'), total(accounts, 'crossings')),
    yields: total(accounts, 'yields'),
    mostConsecutiveYields: Math.max(...accounts.map(({ mostConsecutiveYields }) => mostConsecutiveYields)),
  };
}

function waitsPlot({ tally, seconds }: Traffic): Plot {
  const minutes = Math.ceil(seconds / 60);
  const span = Math.ceil(minutes / MOST_POINTS) || 1;
  const points = Array.from({ length: Math.ceil(minutes / span) }, (_, point): [number, number] => [
    Math.min(minutes, (point + 1) * span),
    tally.longestByMinute.slice(point * span, (point + 1) * span).reduce((longest, wait) => Math.max(longest, wait), 0),
  ]);
  const series = [{ name: 'longest wait', points }];
  const title = 'The longest wait to end in each minute';
  return { name: 'waits', title, kind: 'lines', x: 'Minute', y: 'Seconds first in line', series };
}

/** What has been measured so far. `types` gives the order of the drivers' types. */
export function trafficMetrics(traffic: Traffic, types: readonly string[]): Metrics {
  const { tally, road } = traffic;
  const accounts = accountsOf(traffic);
  const summary = summaryOf(accounts);
  const groups = types.map((type) => ({ type, members: accounts.filter(({ driver }) => driver.type === type) }));
  const percentOfYields = (yields: number): number | null => ratio(100 * yields, summary.yields);
  const driverRow = (account: Account): Row => {
    const { name, type, mind } = account.driver;
    return { name, type, ...mind.personality, politeness: politenessOf(mind.personality), ...summaryOf([account]) };
  };
  const bars = groups.flatMap(({ members }) =>
    members.map(({ driver: { name, type }, yields }) => ({
      label: name.startsWith(type) ? name : `${name}, ${type}`,
      value: yields,
    })),
  );
  return {
    values: {
      ...summary,
      meanWorstWaitSeconds: mean(accounts.map(({ longestWait }) => longestWait)),
      topYielderPercent: percentOfYields(Math.max(...accounts.map(({ yields }) => yields))),
      deadlocks: tally.deadlocks,
      firstDeadlockSeconds: tally.firstDeadlock,
      lastCrossingSeconds: tally.lastCrossing,
      smallestGapMetres: Number.isFinite(road.smallestGap) ? road.smallestGap : null,
      conflicts: tally.conflicts,
      duels: tally.duels,
      linesSpoken: tally.lines,
    },
    tables: {
      drivers: accounts.map(driverRow),
      types: groups.map(({ type, members }) => ({
        type,
        cars: members.length,
        ...summaryOf(members),
        percentOfYields: percentOfYields(total(members, 'yields')),
      })),
      deadlocks: [...tally.standoffs],
      ...(tally.remarks.length > 0 ? { lines: [...tally.remarks] } : {}),
    },
    plots: [waitsPlot(traffic), { name: 'yields', title: 'Who gave way', kind: 'bars', y: 'Yields', bars }],
  };
}
