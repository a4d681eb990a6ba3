import { Gunner, NEIGHBOURS } from './gunner.ts';

const KEPT = 8000;
const SIZE = 6;
const points = new Float64Array(KEPT * SIZE);
const factors = new Float64Array(KEPT);
let count = 0;

/** It goes through typed arrays in plain loops, and keeps the nearest in order. */
export default class Scanning extends Gunner {
  remember(features, factor) {
    points.set(features, (count % KEPT) * SIZE);
    factors[count++ % KEPT] = factor;
  }

  nearestFactors(features) {
    const distances = new Array(NEIGHBOURS).fill(Infinity);
    const nearest = new Array(NEIGHBOURS).fill(0);
    for (let sample = 0; sample < Math.min(count, KEPT); sample++) {
      let distance = 0;
      for (let axis = 0; axis < SIZE; axis++) {
        const gap = points[sample * SIZE + axis] - features[axis];
        distance += gap * gap;
      }
      let place = NEIGHBOURS - 1;
      if (distance >= distances[place]) continue;
      for (; place > 0 && distances[place - 1] > distance; place--) {
        distances[place] = distances[place - 1];
        nearest[place] = nearest[place - 1];
      }
      distances[place] = distance;
      nearest[place] = factors[sample];
    }
    return nearest;
  }
}
