import type { Fault } from '../../api/fault.ts';
import type { TournamentFault } from '../../tournament/result.ts';
import { printable } from './terminal.ts';

const FAULTS_SHOWN = { battle: 20, run: 40 };

/** A section with an entry for each different fault of a battle, if there are any. */
export function formatFaults(faults: readonly Fault[]): string[] {
  const groups = new Map<string, Fault & { count: number }>();
  for (const fault of faults) {
    const key = `${fault.bot}\n${fault.message}`;
    const group = groups.get(key) ?? { ...fault, count: 0 };
    group.count++;
    groups.set(key, group);
  }
  return section(
    'Faults',
    [...groups.values()],
    (fault) => [`${fault.bot}, ${describe(fault)}`, ...callers(fault)],
    FAULTS_SHOWN.battle,
  );
}

/** Sections with every forfeit of a run, and the first of its other faults. */
export function formatRunFaults(faults: readonly TournamentFault[]): string[] {
  const linesOf = (fault: TournamentFault): string | string[] =>
    fault.battle === null
      ? fault.message.split('\n').map((line) => `${fault.bot}: ${line}`)
      : [`${fault.bot}, battle ${fault.battle}, ${describe(fault)}`, ...callers(fault)];
  const forfeits = faults.filter((fault) => fault.forfeits);
  const others = faults.filter((fault) => !fault.forfeits);
  return [...section('Forfeits', forfeits, linesOf), ...section('Faults', others, linesOf, FAULTS_SHOWN.run)];
}

function describe({
  round,
  turn,
  message,
  count,
}: Pick<TournamentFault, 'round' | 'turn' | 'message' | 'count'>): string {
  return `round ${round}, turn ${turn}: ${message}${count > 1 ? ` (${count} times in all)` : ''}`;
}

/** The message already starts with the innermost place. */
function callers({ stack = [] }: Pick<Fault, 'stack'>): string[] {
  return stack.slice(1).map((place) => `  called from ${place}`);
}

function section<Item>(
  heading: string,
  items: Item[],
  linesOf: (item: Item) => string | string[],
  most = items.length,
) {
  const lines = items.slice(0, most).flatMap(linesOf);
  if (items.length > most) lines.push(`… and ${items.length - most} more, which --json lists.`);
  return items.length === 0 ? [] : [[heading, ...lines].map(printable).join('\n  ')];
}
