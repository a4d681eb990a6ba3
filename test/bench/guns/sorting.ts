import { Gunner, NEIGHBOURS } from './gunner.ts';

const KEPT = 1500;
const samples = [];

/** The way that a first gun is written: it sorts all that it knows, on every turn. */
export default class Sorting extends Gunner {
  remember(features, factor) {
    samples.push({ features, factor });
    if (samples.length > KEPT) samples.shift();
  }

  nearestFactors(features) {
    return samples
      .map((sample) => ({
        factor: sample.factor,
        distance: sample.features.reduce((sum, value, index) => sum + (value - features[index]) ** 2, 0),
      }))
      .sort((one, other) => one.distance - other.distance)
      .slice(0, NEIGHBOURS)
      .map(({ factor }) => factor);
  }
}
