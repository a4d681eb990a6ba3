import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import { formatTable } from '../../src/cli/output/table.ts';
import { peerSpeeds } from './measure.ts';
import { measures } from './measures.ts';

const { values } = parseArgs({ options: { peer: { type: 'string' }, only: { type: 'string' } } });
const peer = values.peer === undefined ? {} : peerSpeeds(values.peer);
const shown = (value) => value.toLocaleString('en', { maximumSignificantDigits: 3 });

const rows = [];
for (const { name, unit, workload, measure } of measures) {
  if (!new RegExp(values.only ?? '', 'i').test(name)) continue;
  const ours = await measure();
  console.error(`${name}: ${shown(ours)} ${unit}`);
  rows.push({ name, unit, ours, theirs: peer[workload] });
}

const columns = [
  ['Measure', (row) => row.name, 'left'],
  ['Ours', (row) => shown(row.ours)],
  ['Unit', (row) => row.unit, 'left'],
  ['Robocode', (row) => (row.theirs ? shown(row.theirs) : '')],
  ['Times', (row) => (row.theirs ? (row.ours / row.theirs).toFixed(1) : '')],
];
console.log(`Node ${process.version} on ${cpus()[0].model}\n`);
console.log(formatTable(values.peer === undefined ? columns.slice(0, 3) : columns, rows));
