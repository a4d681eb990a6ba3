import { type Frame, type Mark, READING, type Recording, type TankFrame } from 'affect-arena';
import { EMOTIONS, type Emotion } from 'affect-arena/affect';
import { PANIC_READINGS } from '../../src/team/story/mind-display.ts';
import type { Cause } from '../mind/history.ts';
import { causesOf } from './notes.ts';

/** How near a tank is to panic: `level` is the mean of its fear and its stress. */
export interface Alarm {
  readonly fear: number;
  readonly stress: number;
  readonly level: number;
  /** The levels at which panic starts and ends. The oldest recordings lack them. */
  readonly at: number | undefined;
  readonly release: number | undefined;
}

/** One kind of event, however often it happened. `index` and `turn` are those of the last time. */
export interface Reason extends Pick<Cause, 'reason' | 'who' | 'index'> {
  readonly turn: number;
  readonly times: number;
}

/** Why a panic began. */
export interface Panic extends Alarm {
  readonly index: number;
  readonly turn: number;
  /** What raised its fear and what built up its stress, weightiest first. */
  readonly frights: readonly Reason[];
  readonly burdens: readonly Reason[];
}

/** How far back a tank's past is read. */
export const HISTORY_TURNS = 200;
/** Fear fades about this fast, so an older fright explains less of it. */
const FEAR_TURNS = 60;
const MOST_REASONS = 3;
/** A reason with less than this share of the weightiest one's weight is left out. */
const LEAST_SHARE = 0.15;

/** Null for a tank that cannot panic. */
export function alarmOf({ readings }: TankFrame): Alarm | null {
  const fear = readings.get(READING.feeling('fear'));
  const rest = readings.get(READING.baseline('pleasure'));
  if (fear === undefined || rest === undefined) return null;
  const sunk = rest - (readings.get(READING.mood('pleasure')) ?? rest);
  const stress = readings.get(PANIC_READINGS.stress) ?? Math.max(0, sunk);
  const [at, release] = [readings.get(PANIC_READINGS.at), readings.get(PANIC_READINGS.release)];
  return { fear, stress, level: (fear + stress) / 2, at, release };
}

/** The marks, among those up to `frame`, of the panics that begin or still last in it. */
export function panicsIn(marks: readonly Mark[], { index, tanks }: Frame): Mark[] {
  const latest = new Map(marks.filter(({ kind }) => kind === 'panic').map((mark) => [mark.tank, mark]));
  return [...latest.values()]
    .sort((a, b) => a.index - b.index)
    .filter((mark) => {
      const tank = tanks[mark.tank ?? -1];
      return mark.index === index || (tank?.alive && tank.properties.get('panic') === 'yes');
    });
}

const explained = new WeakMap<Mark, Panic | null>();

/** The panic at a `panic` mark, if its tank shows a mind. */
export function panicAt(recording: Recording, mark: Mark): Panic | null {
  if (!explained.has(mark)) explained.set(mark, explain(recording, mark.index, mark.tank ?? 0));
  return explained.get(mark) ?? null;
}

/** Such as "its mate Flint died". */
export function inWords({ reason, who }: Reason): string {
  if (who === undefined) return reason;
  const named = reason.replace(/\b(a mate|an enemy)\b/, (kind) => (kind === 'a mate' ? `its mate ${who}` : who));
  return named === reason ? `${reason}: ${who}` : named;
}

function explain(recording: Recording, index: number, tank: number): Panic | null {
  const { turn, tanks } = recording.frame(index);
  const alarm = alarmOf(tanks[tank] as TankFrame);
  if (alarm === null) return null;
  const causes = causesOf(recording, tank, index - Math.min(turn, HISTORY_TURNS), index + 1);
  const weightiest = (weigh: (cause: Cause) => number): Reason[] => {
    const reasons = new Map<string, Reason & { weight: number }>();
    for (const cause of causes) {
      const weight = Math.max(0, cause.after - cause.before) * weigh(cause);
      if (weight <= 0) continue;
      const key = `${cause.reason}\n${cause.who}`;
      const old = reasons.get(key);
      const times = (old?.times ?? 0) + Number(old?.index !== cause.index);
      reasons.set(key, { ...cause, turn: turn - index + cause.index, times, weight: weight + (old?.weight ?? 0) });
    }
    const ranked = [...reasons.values()].sort((a, b) => b.weight - a.weight).slice(0, MOST_REASONS);
    return ranked.filter(({ weight }) => weight >= LEAST_SHARE * (ranked[0]?.weight ?? 0));
  };
  const frights = weightiest((cause) => (cause.gauge === 'fear' ? Math.exp((cause.index - index) / FEAR_TURNS) : 0));
  // An emotion drags the mood down as far as it is unpleasant.
  const burdens = weightiest(({ gauge }) => -(EMOTIONS[gauge as Emotion]?.pleasure ?? 0));
  return { ...alarm, index, turn, frights, burdens };
}
