import { Team } from '../api/team.ts';
import { catalogue } from '../runtimes/bundled.ts';
import { type Column, formatTable } from './output/table.ts';
import { printJson } from './output/terminal.ts';

export function list(flags: { json?: boolean }): void {
  const rows = catalogue.map(({ name, aliases, description, entrant }) => ({
    name,
    aliases,
    tanks: entrant instanceof Team ? entrant.members.length : 1,
    description,
  }));
  const columns: Column<(typeof rows)[number]>[] = [
    ['Name', (row) => row.name, 'left'],
    ['Tanks', (row) => row.tanks],
    ['What it does', (row) => row.description, 'left'],
  ];
  if (flags.json) printJson(rows);
  else console.log(formatTable(columns, rows));
}
