import type { Mark, Recording } from 'affect-arena';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { playback, readSafely } from '../state.ts';
import { teamColor } from '../ui/palette.ts';
import { MANOEUVRES, referendumAt } from './notes.ts';
import type { ShownFrame } from './watching.ts';

function tell(recording: Recording, mark: Mark): string {
  const name = recording.header.tanks[mark.tank ?? -1]?.name;
  if (mark.kind === 'round' || name === undefined) return 'Click a tank to see into its mind.';
  if (mark.kind === 'death') return `${name} is destroyed.`;
  if (mark.kind === 'panic') return `${name} panics and runs.`;
  if (mark.kind === 'fault') {
    const incident = recording
      .incidents(mark.index, mark.index + 1)
      .find(({ kind, tank }) => kind === 'fault' && tank === mark.tank);
    return incident?.kind === 'fault' ? incident.fault.message : `${name} has a fault.`;
  }
  const vote = mark.kind === 'vote' ? referendumAt(recording, mark) : null;
  if (vote === null) return `${name}: ${mark.kind}`;
  const { winner, verdict, overruled } = vote;
  if (!overruled) return `${name} counts the votes: the team hunts ${verdict.target ?? 'nobody'}.`;
  return winner.target === verdict.target
    ? `The team votes to ${MANOEUVRES[winner.engagement]}; ${name} says it voted to ${MANOEUVRES[verdict.engagement]}.`
    : `The team votes for ${winner.target ?? 'nobody'}; ${name} says ${verdict.target ?? 'nobody'}.`;
}

/** The round and turn, and a line about the latest mark. */
export function Commentary({ recording, frame }: ShownFrame): JSX.Element {
  const mark = recording.marks.findLast(({ index }) => index <= frame.index);
  const line = useMemo(() => mark && readSafely(() => tell(recording, mark)), [recording, mark]);
  return (
    <div class="commentary">
      <p role="timer">
        Round <b>{frame.round}</b> of {recording.header.rounds} · turn <b>{frame.turn}</b>
      </p>
      <p class="clip line" title={line ?? ''}>
        {mark !== undefined && (
          <i class={`mark ${['vote', 'panic', 'death', 'fault'].includes(mark.kind) ? mark.kind : ''}`} />
        )}{' '}
        {line}
      </p>
    </div>
  );
}

/** Names the winner of a round that has been decided, and at the end the winner of the battle. */
export function Banner({ recording: { header, result }, frame }: ShownFrame): JSX.Element | null {
  const results = playback.finished.value ? result?.results : undefined;
  if (results === undefined && !frame.decided) return null;
  const survivor = header.tanks[frame.tanks.findIndex(({ alive }, place) => alive && !header.tanks[place]?.isSentry)];
  const isTie = results?.[1]?.score === results?.[0]?.score;
  const winner =
    results === undefined ? header.contestants[survivor?.contestant ?? -1] : isTie ? undefined : results[0]?.name;
  return (
    <div class="banner" style={{ '--team': teamColor(header.contestants.indexOf(winner ?? '')) }}>
      <b class="clip">{winner ?? 'Nobody'}</b>
      {results === undefined ? `wins round ${frame.round}` : 'wins the battle'}
    </div>
  );
}
