import { InputError, quote } from '../../core/input-error.ts';
import { BROKEN_QUOTE, DELIMITERS, rowsOf } from '../../scenarios/csv-rows.ts';
import { aliasKey } from '../../tournament/publishing.ts';
import { readDataText } from './input-files.ts';

const ALIAS_HEADING = /^(alias|nickname|pseudonym)$/i;
const NAME_HEADINGS = [/^((full|student)[ _]?)?name$|^(entrant|student)$/i, /^(site[ _]?)?id$/i];
const MOST_LETTERS = 100;
const NAMES_SHOWN = 10;

/** An entrant's name or site's id, as `aliasKey` has it, and its alias. */
export type AliasList = readonly (readonly [key: string, alias: string])[];

/** Reads a table of names and aliases, and tells whom of `entrants` it leaves out or gets wrong. */
export function readAliases(
  path: string,
  entrants: readonly { readonly name: string; readonly siteId: string | null }[],
  onNotice?: (notice: string) => void,
): AliasList {
  const text = readDataText(path, 1).replace(/\r\n?/g, '\n');
  const known = new Set(entrants.flatMap(({ name, siteId }) => [aliasKey(name), ...(siteId === null ? [] : [siteId])]));
  const isKnown = (cell = ''): boolean => known.has(aliasKey(cell));
  const fit = ({ data }: ReturnType<typeof rowsOf>): number =>
    data.filter((cells) => cells[1] !== undefined && cells.some(isKnown)).length;
  const table = DELIMITERS.map((delimiter) => rowsOf(text, delimiter)).reduce((best, one) =>
    fit(one) > fit(best) ? one : best,
  );
  if (table.errors[0] !== undefined)
    throw new InputError(`${path}, row ${(table.errors[0].row ?? 0) + 1}: ${BROKEN_QUOTE}`);
  const rows = rowsIn(table.data, path);
  const strangers: string[] = [];
  for (const { number, name } of rows.filter((row) => !isKnown(row.name))) {
    const namesakes = entrants.filter((one) => aliasKey(one.name) === aliasKey(`${name} (${one.siteId})`));
    const choices = namesakes.map((one) => quote(one.name)).join(' or ');
    if (choices === '') strangers.push(name);
    else onNotice?.(`${path}, row ${number}: several entrants are called ${quote(name)}. Write ${choices}.`);
  }
  if (!rows.some(({ name }) => isKnown(name))) {
    const example = `${entrants[0]?.name},Falcon`;
    const cause = rows[0] === undefined ? '' : `: nobody entered as ${quote(rows[0].name)}`;
    throw new InputError(
      `${path} gives no entrant an alias${cause}. Write a name and an alias in each row, as in ${quote(example)}.`,
    );
  }
  const used = rows.filter(({ name }) => isKnown(name));
  for (const row of used) {
    const clash = used.find(
      (one) => (aliasKey(one.name) === aliasKey(row.name)) !== (aliasKey(one.alias) === aliasKey(row.alias)),
    );
    if (clash !== undefined) {
      throw new InputError(
        `${path}: rows ${row.number} and ${clash.number} have the same name or the same alias. Give each entrant one alias of its own.`,
      );
    }
    if (row.alias.length > MOST_LETTERS)
      throw new InputError(`${path}, row ${row.number}: the alias has over ${MOST_LETTERS} letters. Shorten it.`);
  }
  const more = strangers.length > NAMES_SHOWN ? ' and more' : '';
  if (strangers[0] !== undefined)
    onNotice?.(`${path} names some who did not enter: ${strangers.slice(0, NAMES_SHOWN).join(', ')}${more}.`);
  return rows.map(({ name, alias }) => [aliasKey(name), alias]);
}

/** Without headings there must be just two columns, or an address might be published as an alias. */
function rowsIn(table: readonly string[][], path: string): { number: number; name: string; alias: string }[] {
  const start = table.findIndex((cells) => cells.some((cell) => ALIAS_HEADING.test(cell)));
  const headings = table[start] ?? [];
  const named = NAME_HEADINGS.map((pattern) => headings.findIndex((cell) => pattern.test(cell))).find((at) => at >= 0);
  const aliasAt = start < 0 ? 1 : headings.findIndex((cell) => ALIAS_HEADING.test(cell));
  const nameAt = named ?? headings.findIndex((cell, at) => cell !== '' && at !== aliasAt);
  const wide = start < 0 ? table.findIndex((cells) => cells.slice(2).some((cell) => cell !== '')) : -1;
  if (wide >= 0) {
    throw new InputError(
      `${path}, row ${wide + 1}: there are more than two columns. Head the two that count "name" and "alias".`,
    );
  }
  return table
    .map((cells, at) => ({ number: at + 1, name: cells[Math.max(0, nameAt)] ?? '', alias: cells[aliasAt] ?? '' }))
    .filter(({ number, name, alias }) => number > start + 1 && name !== '' && alias !== '');
}
