import './scoreboard.css';
import type { RecordingHeader, TankFrame, TankHeader } from 'affect-arena';
import type { JSX } from 'preact';
import { panel, playback, selectedTank } from '../state.ts';
import { Crown, FaceIcon } from '../ui/icons.tsx';
import { percent } from '../ui/numbers.ts';
import { teamColor } from '../ui/palette.ts';
import { demeanourOf, vigourOf } from './demeanour.ts';
import { inspected, type ShownFrame } from './watching.ts';

/** The live scores, best first, with each contestant's tanks. */
export function Scoreboard({ recording, frame }: ShownFrame): JSX.Element {
  const { header, result } = recording;
  const final = playback.finished.value ? result?.results : undefined;
  const sides = header.contestants.map((name, contestant) => {
    const { score = 0, firsts = 0 } = final?.find((row) => row.name === name) ?? frame.scores[contestant] ?? {};
    const tanks = header.tanks.flatMap((tank, place) => (tank.contestant === contestant ? place : []));
    return { name, contestant, score, firsts, tanks };
  });
  const total = sides.reduce((sum, { score }) => sum + score, 0);
  const row = (place: number): JSX.Element => (
    <TankRow key={place} place={place} header={header} tank={frame.tanks[place] as TankFrame} />
  );
  return (
    <ol class={sides.length > 3 ? 'scores crowded' : 'scores'} aria-label="Scores">
      {sides
        .sort((a, b) => b.score - a.score)
        .map(({ name, contestant, score, firsts, tanks }) => (
          <li key={contestant} style={{ '--team': teamColor(contestant) }}>
            <div class="side">
              <h2 class="clip" title={name}>
                {name}
              </h2>
              <span class="muted">{firsts} won</span>
              <b class="score">{Math.round(score)}</b>
              <i
                class="meter"
                title={`${percent(score / total)} of all points`}
                style={{ '--share': percent(score / total) }}
              />
            </div>
            {tanks.map(row)}
          </li>
        ))}
    </ol>
  );
}

function TankRow({ place, header, tank }: { place: number; header: RecordingHeader; tank: TankFrame }): JSX.Element {
  const facts = header.tanks[place] as TankHeader;
  const { face, leads, panics } = demeanourOf(tank, facts, header);
  const isNamedAbove = facts.name === header.contestants[facts.contestant];
  const select = (): void => {
    selectedTank.value = place;
    if (panel.value === 'setup') panel.value = 'mind';
  };
  return (
    <button
      type="button"
      class={tank.alive ? 'row tank' : 'row tank dead'}
      aria-label={facts.name}
      aria-pressed={inspected.value === place}
      onClick={select}
    >
      <span class="who">
        {isNamedAbove ? (
          <span class="muted">{tank.alive ? 'energy' : 'destroyed'}</span>
        ) : (
          <span class="clip">{facts.name}</span>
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
