import { type CatalogueEntry, Team } from '../api/team.ts';
import { formatTable } from './table.ts';
import { printJson } from './terminal.ts';

export function list(flags: { json?: boolean }, catalogue: readonly CatalogueEntry[]): void {
  const rows = catalogue.map(({ name, aliases, description, entrant }) => ({
    name,
    aliases,
    tanks: entrant instanceof Team ? entrant.members.length : 1,
    description,
  }));
  if (flags.json) {
    printJson(rows);
    return;
  }
  console.log(
    formatTable(
      [
        ['Name', (row) => row.name, 'left'],
        ['Tanks', (row) => row.tanks],
        ['What it does', (row) => row.description, 'left'],
      ],
      rows,
    ),
  );
}
