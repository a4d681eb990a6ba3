import type { JSX } from 'preact';
import { fight, isStale } from '../model/fight.ts';
import { isHurried, isWaiting, playback, recording, recordingName } from '../state.ts';
import { teamColor } from '../ui/palette.ts';
import { standingsAt } from './standings.ts';
import type { ShownFrame } from './watching.ts';

const MOST_SIDES = 3;

/** The round and the turn, with the leading scores for a layout that hides the score table. */
export function Clock(moment: ShownFrame): JSX.Element {
  const { recording, frame } = moment;
  return (
    <>
      <p role="timer">
        <span>
          Round <b>{frame.round}</b> of {recording.header.rounds}
        </span>
        <i> · </i>
        <span>
          turn <b>{frame.turn}</b>
        </span>
      </p>
      <ol class="leaders">
        {standingsAt(moment)
          .slice(0, MOST_SIDES)
          .map(({ name, contestant, score }) => (
            <li key={contestant} style={{ color: teamColor(contestant) }}>
              <span>{name}</span> <b>{Math.round(score)}</b>
            </li>
          ))}
      </ol>
    </>
  );
}

/** Says how what is on show stands to the set-up, whenever it is not simply its battle. */
export function Notice(): JSX.Element | null {
  const shown = recording.value;
  if (isWaiting.value) return <p class="notice muted">Starting…</p>;
  if (isHurried.value) {
    const played = playback.end.value.toLocaleString('en');
    return (
      <button type="button" class="notice" onClick={() => (isHurried.value = false)}>
        Saving: {played} turns. Cancel
      </button>
    );
  }
  if (recordingName.value !== null) return <p class="notice muted">{recordingName}</p>;
  if (shown !== null && !isStale.value) return null;
  return (
    <button type="button" class="notice" onClick={fight}>
      {shown === null ? 'Play the set-up' : 'Play your changes'}
    </button>
  );
}
