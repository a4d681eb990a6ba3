import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { formatTable } from '../../src/cli/output/table.ts';
import { javaMeasures } from './java.ts';
import { buildIn, peerSpeeds } from './measure.ts';
import { manualMeasures, measures } from './measures.ts';

const { values } = parseArgs({
  options: {
    peer: { type: 'string' },
    released: { type: 'string' },
    only: { type: 'string' },
    manual: { type: 'boolean' },
    robots: { type: 'string' },
    pairing: { type: 'string', multiple: true },
  },
});
const released = values.released === undefined ? undefined : buildIn(values.released);
const peer = values.peer === undefined ? {} : peerSpeeds(values.peer);
const shown = (value) => value.toLocaleString('en', { maximumSignificantDigits: 3 });

const rows = [];
for (const { name, unit, workload, measure, takesBuild } of [
  ...(values.manual ? manualMeasures : measures),
  ...javaMeasures(values.robots, values.pairing),
]) {
  if (!new RegExp(values.only ?? '', 'i').test(name)) continue;
  const ours = await measure();
  const before = released && takesBuild ? await measure(released) : undefined;
  console.error(`${name}: ${shown(ours)} ${unit}${before ? `, released ${shown(before)}` : ''}`);
  rows.push({ name, unit, ours, before, theirs: peer[workload] });
}

const against = (title, key) => [
  [title, (row) => (row[key] ? shown(row[key]) : '')],
  ['Times', (row) => (row[key] ? (row.ours / row[key]).toFixed(1) : '')],
];
const columns = [
  ['Measure', (row) => row.name, 'left'],
  ['Ours', (row) => shown(row.ours)],
  ['Unit', (row) => row.unit, 'left'],
  ...(released ? against('Released', 'before') : []),
  ...(values.peer === undefined ? [] : against('Robocode', 'theirs')),
];
console.log(`Node ${process.version} on ${cpus()[0].model}\n`);
console.log(formatTable(columns, rows));
