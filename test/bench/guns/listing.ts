import { Gunner, NEIGHBOURS } from './gunner.ts';

const KEPT = 5000;
const WEIGHTS = [2, 3, 1, 2, 1.5, 1];
const samples = [];

function distanceBetween(one, other) {
  let sum = 0;
  for (let axis = 0; axis < one.length; axis++) sum += WEIGHTS[axis] * Math.pow(one[axis] - other[axis], 2);
  return Math.sqrt(sum);
}

/** It goes through a list of objects with `for…of`, and calls a function for each. */
export default class Listing extends Gunner {
  remember(features, factor) {
    if (samples.length < KEPT) samples.push({ features, factor });
  }

  nearestFactors(features) {
    const nearest = [];
    for (const sample of samples) {
      const distance = distanceBetween(sample.features, features);
      if (nearest.length === NEIGHBOURS && distance >= nearest[NEIGHBOURS - 1].distance) continue;
      const place = nearest.findIndex((one) => one.distance > distance);
      nearest.splice(place < 0 ? nearest.length : place, 0, { distance, factor: sample.factor });
      if (nearest.length > NEIGHBOURS) nearest.pop();
    }
    return nearest.map(({ factor }) => factor);
  }
}
