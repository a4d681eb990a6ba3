import { signal } from '@preact/signals';
import type { Mark, Recording } from 'affect-arena';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { readSafely } from '../state.ts';
import { Crown } from '../ui/icons.tsx';
import { electionAt, tellElection, tellMargin } from './elections.ts';

/** Reading further back than this for an election's reasons would be slow. */
const LONGEST_TERM = 3000;

/** The contestant whose election is open, if any. */
export const openElection = signal<number | null>(null);

/** A team's latest election, which opens to show each candidate's votes and what has moved them since the one before. */
export function ElectionRow({ recording, mark }: { recording: Recording; mark: Mark }): JSX.Element | null {
  const sideOf = ({ tank }: Mark): number => recording.header.tanks[tank ?? -1]?.contestant ?? 0;
  const isOpen = openElection.value === sideOf(mark);
  const election = useMemo(() => {
    const before = recording.marks.findLast(
      (one) => one.kind === mark.kind && one.index < mark.index && sideOf(one) === sideOf(mark),
    );
    const since = Math.max(recording.start, mark.index - LONGEST_TERM, (before?.index ?? -1) + 1);
    return readSafely(() => electionAt(recording, mark, isOpen ? since : mark.index));
  }, [recording, mark.index, mark.tank, isOpen]);
  if (!election) return null;
  const { turn, winner, votes, tally, reasons } = election;
  const votesFor = (candidate: string): string =>
    votes
      .flatMap(({ voter, endorsements }) =>
        endorsements.filter(({ name }) => name === candidate).map(({ score }) => `${voter} ${score.toFixed(2)}`),
      )
      .join(', ');
  return (
    <div class="election">
      <button
        type="button"
        class="row ballot-row"
        aria-expanded={isOpen}
        onClick={() => (openElection.value = isOpen ? null : election.contestant)}
      >
        <span>
          <i class="mark election" /> Turn {turn}: {tellElection(election)}
        </span>
      </button>
      {isOpen && (
        <p>
          {tellMargin(election)} <span class="muted">Members score their mates by how much they esteem them.</span>
        </p>
      )}
      {isOpen && (
        <ol aria-label="Candidates">
          {tally
            .toSorted((a, b) => b.score - a.score)
            .map(({ name, score }) => {
              const { raised, sank } = reasons.get(name) ?? {};
              return (
                <li key={name}>
                  <b>
                    {name} {score.toFixed(2)}
                  </b>{' '}
                  {name === winner && <Crown />}
                  {raised && <p>Raised by: {raised}</p>}
                  {sank && <p>Sunk by: {sank}</p>}
                  <p class="muted">From {votesFor(name)}</p>
                </li>
              );
            })}
        </ol>
      )}
    </div>
  );
}
