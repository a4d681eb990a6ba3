import { Gunner, NEIGHBOURS } from './gunner.ts';

const BUCKET = 24;

class Tree {
  samples = [];
  axis = -1;
  split = 0;
  low = null;
  high = null;

  add(sample) {
    if (this.axis >= 0) return (sample.features[this.axis] < this.split ? this.low : this.high).add(sample);
    if (this.samples.push(sample) % BUCKET === 0) this.divide();
  }

  divide() {
    const ranges = this.samples[0].features.map((_, axis) => {
      const values = this.samples.map(({ features }) => features[axis]);
      return { axis, least: Math.min(...values), most: Math.max(...values) };
    });
    const { axis, least, most } = ranges.reduce((a, b) => (b.most - b.least > a.most - a.least ? b : a));
    if (most - least < 1e-9) return;
    Object.assign(this, { axis, split: (least + most) / 2, low: new Tree(), high: new Tree() });
    for (const sample of this.samples.splice(0)) this.add(sample);
  }

  search(features, nearest) {
    if (this.axis < 0) {
      for (const sample of this.samples) nearest.offer(squaredDistance(sample.features, features), sample.factor);
      return;
    }
    const gap = features[this.axis] - this.split;
    const [near, far] = gap < 0 ? [this.low, this.high] : [this.high, this.low];
    near.search(features, nearest);
    if (gap * gap < nearest.worst()) far.search(features, nearest);
  }
}

class Nearest {
  found = [];

  worst() {
    return this.found.length < NEIGHBOURS ? Infinity : this.found[NEIGHBOURS - 1].distance;
  }

  offer(distance, factor) {
    if (distance >= this.worst()) return;
    let place = Math.min(this.found.length, NEIGHBOURS - 1);
    for (; place > 0 && this.found[place - 1].distance > distance; place--) this.found[place] = this.found[place - 1];
    this.found[place] = { distance, factor };
  }
}

function squaredDistance(one, other) {
  let sum = 0;
  for (let axis = 0; axis < one.length; axis++) sum += (one[axis] - other[axis]) ** 2;
  return sum;
}

const tree = new Tree();

/** It searches a k-d tree by recursion, as the ranked bots do. */
export default class Branching extends Gunner {
  remember(features, factor) {
    tree.add({ features, factor });
  }

  nearestFactors(features) {
    const nearest = new Nearest();
    tree.search(features, nearest);
    return nearest.found.map(({ factor }) => factor);
  }
}
