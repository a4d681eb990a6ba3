import type { TankFrame } from 'affect-arena';
import type { JSX } from 'preact';
import { playback, readSafely } from '../state.ts';
import { percent } from '../ui/numbers.ts';
import { type Alarm, alarmOf, inWords, type Panic, panicAt, panicsIn, type Reason } from './panic.ts';
import type { ShownFrame } from './watching.ts';

/** How near a tank is to panic, and the whole cause of the panic that it is in. */
export function PanicCard({ recording, frame, place }: ShownFrame & { place: number }): JSX.Element | null {
  const tank = frame.tanks[place] as TankFrame;
  const alarm = alarmOf(tank);
  if (alarm === null) return null;
  const mark = recording.marks.findLast(
    ({ kind, tank, index }) =>
      kind === 'panic' && tank === place && index <= frame.index && index >= frame.index - frame.turn,
  );
  const lasts = mark !== undefined && panicsIn([mark], frame).length > 0;
  const panic = lasts ? readSafely(() => panicAt(recording, mark)) : null;
  return (
    <section class={panic ? 'panic-card panicking' : 'panic-card'} aria-label="Panic">
      {panic && <Why panic={panic} />}
      {tank.alive && <Meter alarm={alarm} isPanicking={lasts} />}
      {mark !== undefined && !lasts && (
        <button type="button" class="link" onClick={() => playback.pauseAt(mark.index)}>
          It panicked on turn {frame.turn - frame.index + mark.index}. See why
        </button>
      )}
    </section>
  );
}

function Why({ panic: { turn, fear, stress, level, at, frights, burdens } }: { panic: Panic }): JSX.Element {
  return (
    <>
      <p>
        <b>It panicked on turn {turn}</b>, when the mean of its fear and stress was {level.toFixed(2)}.
        {at !== undefined && ` Its limit is ${at.toFixed(2)}.`}
      </p>
      <dl>
        <dt class="fear">Fear {fear.toFixed(2)}</dt>
        <dd>{reasonsIn(frights, 'caught from its mates, or from long before')}</dd>
        <dt class="stress">Stress {stress.toFixed(2)}</dt>
        <dd>{stress < 0.005 ? 'its mood had not sunk' : reasonsIn(burdens, 'its mood had sunk long before')}</dd>
      </dl>
    </>
  );
}

function reasonsIn(reasons: readonly Reason[], otherwise: string): JSX.Element[] | string {
  if (reasons.length === 0) return otherwise;
  return reasons.map((one) => (
    <button key={inWords(one)} type="button" class="row" onClick={() => playback.pauseAt(one.index)}>
      <span>
        {inWords(one)}
        {one.times > 1 && ` ×${one.times}`}
      </span>
      <span class="muted">turn {one.turn}</span>
    </button>
  ));
}

function Meter({ alarm, isPanicking }: { alarm: Alarm; isPanicking: boolean }): JSX.Element {
  const { fear, stress, level } = alarm;
  const limit = isPanicking ? alarm.release : alarm.at;
  return (
    <div class="alarm-meter">
      <p>
        <span class="fear">fear {fear.toFixed(2)}</span>, <span class="stress">stress {stress.toFixed(2)}</span>, mean{' '}
        {level.toFixed(2)}
      </p>
      {limit !== undefined && <p class="muted">{`${isPanicking ? 'calm below' : 'panic at'} ${limit.toFixed(2)}`}</p>}
      <div style={{ '--fear': percent(fear / 2), '--level': percent(level) }}>
        {limit !== undefined && <i style={{ left: percent(limit) }} />}
      </div>
    </div>
  );
}
