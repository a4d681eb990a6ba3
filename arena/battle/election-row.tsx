import { useSignal } from '@preact/signals';
import type { Mark, Recording } from 'affect-arena';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { readSafely } from '../state.ts';
import { Crown } from '../ui/icons.tsx';
import { electionAt, tellElection } from './elections.ts';

/** A team's latest election, which opens to show each candidate's votes and what moved them. */
export function ElectionRow({ recording, mark }: { recording: Recording; mark: Mark }): JSX.Element | null {
  const election = useMemo(() => readSafely(() => electionAt(recording, mark)), [recording, mark.index, mark.tank]);
  const isOpen = useSignal(false);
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
        aria-expanded={isOpen.value}
        onClick={() => (isOpen.value = !isOpen.value)}
      >
        <span>
          <i class="mark election" /> Turn {turn}: {tellElection(election)}
        </span>
      </button>
      {isOpen.value && (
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
                  <p class="muted">From {votesFor(name)}</p>
                  {raised && <p>Raised by: {raised}</p>}
                  {sank && <p>Sunk by: {sank}</p>}
                </li>
              );
            })}
        </ol>
      )}
    </div>
  );
}
