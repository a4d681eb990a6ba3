import { linear, urge } from '../../affect/decay.ts';
import { Mind } from '../../affect/mind.ts';
import type { GaugeSpec } from '../../affect/spec.ts';
import { InputError } from '../../core/input-error.ts';
import { type CreatureData, GAUGE_BOUND, type GaugeData, polesOf, type World } from './world.ts';

/** The world's gauges, with the thresholds and rates of one personality. */
export function gaugesOf(world: World, { personality }: CreatureData): GaugeData[] {
  const thresholds = new Map(Object.entries(personality.thresholds));
  const rates = new Map(Object.entries(personality.rates));
  return world.gauges.map((gauge) => {
    const [negative, positive] = [gauge.negative, gauge.positive].map(
      (pole) => pole && { ...pole, at: thresholds.get(pole.emotion) ?? pole.at },
    );
    return { ...gauge, negative, positive, rate: rates.get(gauge.name) ?? gauge.rate };
  });
}

function specOf(gauge: GaugeData): GaugeSpec {
  return {
    min: gauge.negative ? -GAUGE_BOUND : 0,
    max: gauge.positive ? GAUGE_BOUND : 0,
    decay: gauge.urge ? urge(gauge.rate, gauge.negative ? 'min' : 'max') : linear(gauge.rate),
    // Padgham & Taylor (§3): time matters only while no event is acting on the gauge.
    decays: 'whenQuiet',
    thresholds: polesOf(gauge).map(({ emotion, at, release }) => ({ name: emotion, at, release })),
  };
}

/** A mind at rest, with those gauges. */
export function mindWith(name: string, gauges: readonly GaugeData[]): Mind {
  return new Mind({ name, gauges: Object.fromEntries(gauges.map((gauge) => [gauge.name, specOf(gauge)])) });
}

/** The same world, but that its first two creatures have each other's concerns, thresholds and rates. */
export function withPersonalitiesSwapped(world: World): World {
  const [first, second, ...rest] = world.creatures;
  if (!first || !second) throw new InputError('swap needs two creatures, but the world has one.');
  const swapped = [
    { ...first, personality: second.personality },
    { ...second, personality: first.personality },
  ];
  return { ...world, creatures: [...swapped, ...rest] };
}
