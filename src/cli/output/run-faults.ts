import type { TournamentFault } from '../../tournament/result.ts';
import { printable } from './terminal.ts';

const FAULTS_SHOWN = 40;

/** Every forfeit, and the first of the other faults. */
export function formatRunFaults(faults: readonly TournamentFault[]): string[] {
  const forfeits = faults.filter((fault) => fault.forfeits).flatMap(linesOf);
  const others = faults.filter((fault) => !fault.forfeits);
  const more = others.length > FAULTS_SHOWN ? [`… and ${others.length - FAULTS_SHOWN} more, which --json lists.`] : [];
  return [
    ['Forfeits', ...forfeits],
    ['Faults', ...others.slice(0, FAULTS_SHOWN).flatMap(linesOf), ...more],
  ]
    .filter((lines) => lines.length > 1)
    .map((lines) => lines.map(printable).join('\n  '));
}

function linesOf({ bot, battle, round, turn, message, count }: TournamentFault): string[] {
  if (battle === null) return message.split('\n').map((line) => `${bot}: ${line}`);
  return [
    `${bot}, battle ${battle}, round ${round}, turn ${turn}: ${message}${count > 1 ? ` (${count} times in all)` : ''}`,
  ];
}
