import type { JSX } from 'preact';
import { playback } from '../state.ts';
import { teamColor } from '../ui/palette.ts';
import { type Standing, standingsAt } from './standings.ts';
import type { ShownFrame } from './watching.ts';

const MOST_SIDES = 3;

/** Names the winner of a round that has been decided, and at the end the winner of the battle, with the scores. */
export function Banner(moment: ShownFrame): JSX.Element | null {
  const { recording, frame } = moment;
  const isOver = playback.finished.value && recording.result !== null;
  if (!isOver && !frame.decided) return null;
  const sides = standingsAt(moment);
  const survivor = recording.header.tanks.find(({ isSentry }, place) => !isSentry && frame.tanks[place]?.alive);
  const winner: Standing | undefined = isOver
    ? sides.find((side) => sides.every((other) => other === side || other.score < side.score))
    : sides.find(({ contestant }) => contestant === survivor?.contestant);
  const won = isOver ? 'wins the battle' : `wins round ${frame.round}`;
  const tied = isOver ? 'The best scores are equal' : `The last to fall each count round ${frame.round} as won`;
  return (
    <div class="banner" style={{ '--team': winner ? teamColor(winner.contestant) : 'var(--text)' }}>
      <b>{winner?.name ?? 'A tie'}</b>
      {winner ? won : tied}
      {isOver && (
        <dl>
          {sides.slice(0, MOST_SIDES).map(({ name, contestant, score }) => (
            <div key={contestant} style={{ color: teamColor(contestant) }}>
              <dt>{name}</dt>
              <dd>{Math.round(score)}</dd>
            </div>
          ))}
        </dl>
      )}
    </div>
  );
}
