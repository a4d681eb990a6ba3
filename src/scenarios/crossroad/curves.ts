import { Mind, plateau } from '../../affect/index.ts';
import type { Plot } from '../../core/simulation.ts';
import type { Character } from '../parameters.ts';
import { Motorist } from './motorist.ts';

const FADING_SECONDS = 25;
const WAITING_SECONDS = 120;
const MOST_CURVES = 8;

/** The paper does not print the values behind its Fig. 1. These differ in the ways that its caption says. */
const FADINGS = [
  { name: 'lingering', start: 1, rate: 0.1, hold: 3 },
  { name: 'less hold', start: 1, rate: 0.1, hold: 1 },
  { name: 'weaker', start: 0.7, rate: 0.1, hold: 3 },
  { name: 'faster', start: 1, rate: 0.25, hold: 3 },
];

/** Fig. 1: how a feeling lingers, then fades. */
export function fadingPlot(): Plot {
  const series = FADINGS.map(({ name, start, rate, hold }) => {
    const mind = new Mind({ gauges: { feeling: { decay: plateau(rate, hold) } } });
    mind.set('feeling', start);
    const points = Array.from({ length: FADING_SECONDS + 1 }, (_, second) => {
      if (second > 0) mind.tick();
      return [second, mind.level('feeling')] as const;
    });
    return { name, points };
  });
  const title = 'How a feeling fades';
  return { name: 'fading', title, kind: 'lines', x: 'Seconds since the last incident', y: 'Strength', series };
}

/** Fig. 4: how waiting wears down each type's politeness. */
export function politenessPlot(types: readonly Character[], emotional: boolean): Plot {
  const series = types.slice(0, MOST_CURVES).map((type) => {
    const driver = new Motorist(type, type.name, { emotional });
    const points = Array.from({ length: WAITING_SECONDS + 1 }, (_, second) => {
      if (second > 0) driver.passSecond(true);
      driver.forgetChanges();
      return [second, driver.politeness] as const;
    });
    return { name: type.name, points };
  });
  const title = 'Politeness while waiting';
  return { name: 'politeness', title, kind: 'lines', x: 'Seconds first in line', y: 'Politeness', series };
}
