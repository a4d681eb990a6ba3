import './scoreboard.css';
import type { RecordingHeader, TankFrame, TankHeader } from 'affect-arena';
import type { JSX } from 'preact';
import { Crown, FaceIcon } from '../ui/icons.tsx';
import { percent } from '../ui/numbers.ts';
import { teamColor } from '../ui/palette.ts';
import { demeanourOf, vigourOf } from './demeanour.ts';
import { standingsAt } from './standings.ts';
import { inspect, inspected, type ShownFrame } from './watching.ts';

/** The live scores, best first, with each contestant's tanks. */
export function Scoreboard(moment: ShownFrame): JSX.Element {
  const { recording, frame } = moment;
  const { header } = recording;
  const sides = standingsAt(moment);
  const hasTies = sides.reduce((sum, { firsts }) => sum + firsts, 0) > frame.round - Number(!frame.decided);
  const total = sides.reduce((sum, { score }) => sum + score, 0);
  const row = (place: number): JSX.Element => (
    <TankRow key={place} place={place} header={header} tank={frame.tanks[place] as TankFrame} />
  );
  return (
    <ol class={sides.length > 3 ? 'scores crowded' : 'scores'} aria-label="Scores">
      {sides.map(({ name, contestant, score, firsts }) => (
        <li key={contestant} style={{ '--team': teamColor(contestant) }}>
          <div class="side">
            <h2>{name}</h2>
            <span class="muted">{firsts} won</span>
            <b class="score">{Math.round(score)}</b>
            <i
              class="meter"
              title={`${percent(score / total)} of all points`}
              style={{ '--share': percent(score / total) }}
            />
          </div>
          {header.tanks.map((tank, place) => tank.contestant === contestant && row(place))}
        </li>
      ))}
      {hasTies && <li class="muted tie">A tied round counts as won by each side that fell last.</li>}
    </ol>
  );
}

function TankRow({ place, header, tank }: { place: number; header: RecordingHeader; tank: TankFrame }): JSX.Element {
  const facts = header.tanks[place] as TankHeader;
  const { face, leads, panics } = demeanourOf(tank, facts, header);
  const isNamedAbove = facts.name === header.contestants[facts.contestant];
  return (
    <button
      type="button"
      class={tank.alive ? 'row tank' : 'row tank dead'}
      aria-label={facts.name}
      aria-pressed={inspected.value === place}
      onClick={() => inspect(place)}
    >
      <span class="who">
        {isNamedAbove ? (
          <span class="muted">{tank.alive ? 'energy' : 'destroyed'}</span>
        ) : (
          <span class="name">{facts.name}</span>
        )}
        {leads && <Crown />}
        {panics && <span class="chip alarm">panic</span>}
      </span>
      <span title={face}>{tank.alive && face !== undefined && <FaceIcon gauge={face} />}</span>
      <i class="meter" style={{ '--share': percent(tank.alive ? vigourOf(tank, facts) : 0) }} />
      <span class="muted">{tank.alive ? Math.ceil(tank.energy) : '–'}</span>
    </button>
  );
}
