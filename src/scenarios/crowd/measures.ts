import { toDegrees } from '../../core/angles.ts';
import { linePlot, type Metrics, type Plot, type Series } from '../../core/simulation.ts';
import { ratio } from '../../core/statistics.ts';
import type { Crowd } from './crowd.ts';
import { type Group, type Person, STEPS_PER_SECOND } from './people.ts';

const MOST_SAMPLES = 300;

/** The means over those present in one step. The distances are null if everyone is alone. */
interface Sample {
  readonly seconds: number;
  readonly present: number;
  readonly groups: number;
  readonly speed: number;
  readonly angle: number;
  readonly toMates: number | null;
  readonly toCentre: number | null;
}

function distancesIn(groups: readonly Group[]): Pick<Sample, 'toMates' | 'toCentre'> {
  let accompanied = 0;
  let toMates = 0;
  let toCentre = 0;
  for (const group of groups) {
    const { members } = group;
    if (members.length < 2) continue;
    accompanied += members.length;
    let pairs = 0;
    for (let index = 0; index < members.length; index++) {
      const member = members[index] as Person;
      toCentre += member.distanceTo(group);
      for (let other = 0; other < index; other++) pairs += member.distanceTo(members[other] as Person);
    }
    toMates += (2 * pairs) / (members.length - 1);
  }
  return { toMates: ratio(toMates, accompanied), toCentre: ratio(toCentre, accompanied) };
}

function sampleOf({ seconds, present, groups }: Crowd): Sample {
  let speed = 0;
  let angle = 0;
  for (const person of present) {
    speed += person.speed;
    angle += person.angle;
  }
  const { toMates, toCentre } = distancesIn(groups);
  const count = present.length;
  return {
    seconds,
    present: count,
    groups: groups.length,
    speed: speed / count,
    angle: toDegrees(angle / count),
    toMates,
    toCentre,
  };
}

/** The paper's measures of a crowd: means over those present in each step, and then over steps. */
export class Measures {
  readonly #crowd: Crowd;
  readonly #totals = { speed: 0, angle: 0, toMates: 0, toCentre: 0, stepsInCompany: 0 };
  #mostGroups: number;
  /** Their speeds and angles are running totals, so that a plot can show the mean since the sample before. */
  #samples: Sample[] = [];
  #stepsPerSample = STEPS_PER_SECOND;

  constructor(crowd: Crowd) {
    this.#crowd = crowd;
    this.#mostGroups = crowd.groups.length;
  }

  /** Call after everyone has moved, and before anyone leaves. */
  record(): void {
    const sample = sampleOf(this.#crowd);
    const totals = this.#totals;
    totals.speed += sample.speed;
    totals.angle += sample.angle;
    totals.toMates += sample.toMates ?? 0;
    totals.toCentre += sample.toCentre ?? 0;
    if (sample.toMates !== null) totals.stepsInCompany++;
    this.#mostGroups = Math.max(this.#mostGroups, sample.groups);
    if ((this.#crowd.steps - 1) % this.#stepsPerSample !== 0) return;
    if (this.#samples.push({ ...sample, speed: totals.speed, angle: totals.angle }) <= MOST_SAMPLES) return;
    this.#samples = this.#samples.filter((_, index) => index % 2 === 0);
    this.#stepsPerSample *= 2;
  }

  /** The figures so far. */
  metrics(): Metrics {
    const { everyone, present, steps, seconds, splits, joins, layout } = this.#crowd;
    const totals = this.#totals;
    const values = {
      timeSeconds: present.length === 0 ? seconds : null,
      arrived: everyone.length - present.length,
      mostGroups: this.#mostGroups,
      speedMetresPerSecond: ratio(totals.speed, steps),
      angleDegrees: ratio(totals.angle, steps),
      ...(layout.isSociable && {
        distanceMetres: ratio(totals.toMates, totals.stepsInCompany),
        distanceToCentreMetres: ratio(totals.toCentre, totals.stepsInCompany),
        splits,
        joins,
      }),
    };
    const people = everyone.map(({ number, kind, desiredSpeed, leftAt }) => ({
      person: number,
      profile: kind.name,
      ...kind.gait,
      drawnSpeed: desiredSpeed,
      leftAtSeconds: leftAt,
    }));
    return { values, tables: { people }, plots: this.#plots() };
  }

  #plots(): Plot[] {
    const { seconds, present, groups, layout } = this.#crowd;
    const samples = this.#samples.map((sample, index): Sample => {
      const before = this.#samples[index - 1] ?? { seconds: 0, speed: 0, angle: 0 };
      const steps = (sample.seconds - before.seconds) * STEPS_PER_SECOND;
      return { ...sample, speed: (sample.speed - before.speed) / steps, angle: (sample.angle - before.angle) / steps };
    });
    const line = (name: string, key: keyof Sample, ...now: number[]) => ({
      name,
      points: [
        ...samples.flatMap((sample) => (sample[key] === null ? [] : [[sample.seconds, sample[key]] as const])),
        ...now.map((value) => [seconds, value] as const),
      ],
    });
    const plot = (name: string, title: string, y: string, ...series: Series[]): Plot =>
      linePlot(name, title, 'time (s)', y, series);
    const counts = [line('people', 'present', present.length)];
    if (layout.isSociable) counts.push(line('groups', 'groups', groups.length));
    const plots = [
      plot('present', 'Still on their way', 'count', ...counts),
      plot('speed', 'Mean speed', 'm/s', line('speed', 'speed')),
      plot('angle', 'Mean angle from the goal', 'degrees', line('angle', 'angle')),
    ];
    if (!layout.isSociable) return plots;
    const distances = [line('between members', 'toMates'), line('to the centre', 'toCentre')];
    return [...plots, plot('distance', 'Mean distance within groups', 'metres', ...distances)];
  }
}
