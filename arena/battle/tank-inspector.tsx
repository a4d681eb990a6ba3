import { mindFromReadings, type TankFrame } from 'affect-arena';
import { toDegrees } from 'affect-arena/bot';
import { Fragment, type JSX } from 'preact';
import type { MindHistory } from '../mind/history.ts';
import { MindInspector } from '../mind/inspector.tsx';
import type { Peer } from '../mind/relation-graph.tsx';
import { playback, readSafely } from '../state.ts';
import { Crown, FaceIcon } from '../ui/icons.tsx';
import { teamColor } from '../ui/palette.ts';
import { demeanourOf, knownAs } from './demeanour.ts';
import { causesOf } from './notes.ts';
import { HISTORY_TURNS } from './panic.ts';
import { PanicCard } from './panic-card.tsx';
import { inspected, type ShownFrame } from './watching.ts';

const MOST_EVENTS = 30;
const MOST_PROPERTIES = 100;

function historyOf({ recording, frame }: ShownFrame, tank: number): MindHistory {
  const from = Math.max(recording.start, frame.index - Math.min(frame.turn, HISTORY_TURNS));
  const to = frame.index + 1;
  return {
    now: frame.index,
    span: HISTORY_TURNS,
    unit: 'turns',
    causes: readSafely(() => causesOf(recording, tank, from, to, MOST_EVENTS)) ?? [],
    series: (key) => readSafely(() => recording.series(tank, key, from, to)) ?? [],
    when: (index) => `turn ${frame.turn - frame.index + index}`,
    seek: (index) => playback.pauseAt(index),
  };
}

function teamOf({ recording, frame }: ShownFrame, contestant: number): Peer[] {
  return recording.header.tanks.flatMap((facts, place) => {
    const tank = frame.tanks[place] as TankFrame;
    const mind = facts.contestant === contestant ? mindFromReadings(tank.readings) : null;
    return mind === null
      ? []
      : { name: knownAs(facts), mind, feeling: demeanourOf(tank, facts, recording.header).face, isGone: !tank.alive };
  });
}

/** What the inspected tank is doing, and its mind if it has one. */
export function TankInspector(moment: ShownFrame): JSX.Element | null {
  const place = inspected.value;
  const facts = moment.recording.header.tanks[place];
  const tank = moment.frame.tanks[place];
  if (facts === undefined || tank === undefined) return null;
  const { feeling, face, leads, panics } = demeanourOf(tank, facts, moment.recording.header);
  const mind = mindFromReadings(tank.readings);
  const about = tank.properties.get('feeling about');
  const target = tank.properties.get('target');
  const state = [
    tank.alive ? `${Math.ceil(tank.energy)} energy` : 'destroyed',
    tank.alive &&
      feeling !== undefined &&
      (about === undefined ? `strongest emotion: ${feeling}` : `${feeling} towards ${about}`),
    mind !== null && tank.alive && !panics && target !== undefined && `hunts ${target}`,
  ];
  return (
    <section class="inspector" aria-label="Inspector">
      <header style={{ '--team': teamColor(facts.contestant) }}>
        <FaceIcon gauge={face} />
        <div>
          <h2 class="who">
            {facts.name}
            {leads && <Crown />}
            {panics && <span class="chip alarm">panic</span>}
          </h2>
          <p class="muted">{state.filter(Boolean).join(' · ')}</p>
        </div>
      </header>
      <PanicCard {...moment} place={place} />
      {mind === null ? (
        <Mindless tank={tank} />
      ) : (
        <MindInspector
          name={knownAs(facts)}
          mind={mind}
          history={historyOf(moment, place)}
          peers={teamOf(moment, facts.contestant)}
        />
      )}
    </section>
  );
}

function Mindless({ tank }: { tank: TankFrame }): JSX.Element {
  const degrees = (angle: number): string => `${Math.round(toDegrees(angle))}°`;
  const facts = [
    ['position', `${Math.round(tank.x)}, ${Math.round(tank.y)}`],
    ['heading', degrees(tank.bodyHeading)],
    ['gun', degrees(tank.gunHeading)],
    ['radar', degrees(tank.radarHeading)],
    ...tank.properties,
    ...tank.readings,
  ];
  return (
    <>
      <dl>
        {facts.slice(0, MOST_PROPERTIES).map(([key, value]) => (
          <Fragment key={key}>
            <dt>{key}</dt>
            <dd>{value}</dd>
          </Fragment>
        ))}
      </dl>
      <p class="empty">This tank has no feelings. Pick one with an aura to see into its mind.</p>
    </>
  );
}
