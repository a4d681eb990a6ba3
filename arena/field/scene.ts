import type { BulletFrame, Frame, Recording, RecordingHeader, TankFrame, TimedIncident } from 'affect-arena';
import { Rules, Utils } from 'affect-arena/bot';
import { type Speech, speechIn } from '../battle/notes.ts';

/** The turns for which an incident leaves something to see. */
export const AFTERGLOW = 40;
/** The turns for which a line on the radio stays up. */
export const SPEECH_TURNS = 75;
const TRAIL_STEP = 3;
const TRAIL_LENGTH = 10;
const FRAMES_KEPT = 64;

/** All that the field shows at one instant. It depends on the playhead alone, so a seek looks just like playing. */
export interface Scene {
  readonly header: RecordingHeader;
  /** The frame's index, and the fraction of a turn since. */
  readonly time: number;
  readonly tanks: readonly TankFrame[];
  readonly bullets: readonly BulletFrame[];
  readonly crates: Frame['crates'];
  /** Earlier frames of this round. */
  readonly trail: readonly Frame[];
  readonly incidents: readonly TimedIncident[];
  readonly speech: readonly Speech[];
}

/** Reads scenes from a recording, moving things smoothly between its turns. */
export class SceneReader {
  readonly #frames = new Map<number, Frame>();

  constructor(readonly recording: Recording) {}

  /** A trail costs frames to read, and at high speed nobody could see it, or read speech. */
  at(position: number, withTrail: boolean): Scene {
    const { header, start, end } = this.recording;
    const time = Math.max(start, position);
    const index = Math.floor(time);
    const now = this.#frame(index);
    const after = this.#frame(Math.min(Math.ceil(time), end - 1));
    const share = after.round === now.round ? time - index : 0;
    const first = Math.max(start, index - now.turn);
    const steps = Array.from(
      { length: withTrail ? TRAIL_LENGTH : 0 },
      (_, step) => index - (index % TRAIL_STEP) - step * TRAIL_STEP,
    );
    return {
      header,
      time,
      tanks: now.tanks.map((tank, place) => between(tank, after.tanks[place] ?? tank, share)),
      bullets: now.bullets.map((bullet) => flown(bullet, share)),
      crates: now.crates,
      trail: steps.filter((step) => step >= first).map((step) => this.#frame(step)),
      incidents: this.recording.incidents(Math.max(first, index - AFTERGLOW + 1), index + 1),
      speech: withTrail ? speechIn(this.recording, Math.max(first, index - SPEECH_TURNS + 1), index + 1) : [],
    };
  }

  #frame(index: number): Frame {
    if (this.#frames.size > FRAMES_KEPT) this.#frames.delete(this.#frames.keys().next().value as number);
    const frame = this.#frames.get(index) ?? this.recording.frame(index);
    this.#frames.set(index, frame);
    return frame;
  }
}

function between(from: TankFrame, to: TankFrame, share: number): TankFrame {
  const turned = (angle: number, next: number): number => angle + share * Utils.normalRelativeAngle(next - angle);
  return {
    ...from,
    x: from.x + share * (to.x - from.x),
    y: from.y + share * (to.y - from.y),
    bodyHeading: turned(from.bodyHeading, to.bodyHeading),
    gunHeading: turned(from.gunHeading, to.gunHeading),
    radarHeading: turned(from.radarHeading, to.radarHeading),
  };
}

function flown(bullet: BulletFrame, share: number): BulletFrame {
  const way = share * Rules.getBulletSpeed(bullet.power);
  return { ...bullet, x: bullet.x + way * Math.sin(bullet.heading), y: bullet.y + way * Math.cos(bullet.heading) };
}

/** Whether anything but tanks stands on the field. */
export function hasCover({ header, crates }: Scene): boolean {
  return header.obstacles.length + crates.length > 0;
}
