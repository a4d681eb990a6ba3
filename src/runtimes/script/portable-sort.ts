import { work } from '../../core/work.ts';

type Compare = (a: unknown, b: unknown) => number;
type List = { [index: number]: unknown } & Pick<unknown[], 'length' | 'includes'> & {
    slice(): List;
    sort(compare: Compare): List;
  };

const COST_PER_MOVE = 3;

/**
 * Each engine sorts in its own way, which shows in a comparison that is not consistent, such as the common shuffle
 * `() => Math.random() - 0.5`, and in the fuel that comparing burns. So a bot's `list.sort(compare)` comes here.
 */
export function sortable(value: unknown): unknown {
  const isList = Array.isArray(value) ? value.sort === Array.prototype.sort : ArrayBuffer.isView(value);
  return isList ? new Sorter(value as List) : value;
}

class Sorter {
  readonly #list: List;

  constructor(list: List) {
    this.#list = list;
  }

  sort(compare: Compare): List {
    const list = this.#list;
    if (typeof compare !== 'function' || list.includes(undefined)) return list.sort(compare);
    const sorted = copyOf(list);
    mergeSort(copyOf(list), sorted, 0, sorted.length, compare);
    for (let index = 0; index < sorted.length; index++) list[index] = sorted[index];
    return list;
  }

  toSorted(compare: Compare): List {
    return new Sorter(this.#list.slice()).sort(compare);
  }
}

/** A copy made so has no holes, and only such an array is fast to write to under frozen prototypes. */
function copyOf(list: List): unknown[] {
  const copy: unknown[] = [];
  for (let index = 0; index < list.length; index++) copy.push(list[index]);
  return copy;
}

/** Sorts a stretch of `to`, which starts as a copy of `from`. It is stable. */
function mergeSort(from: unknown[], to: unknown[], start: number, end: number, compare: Compare): void {
  if (end - start < 2) return;
  const middle = (start + end) >>> 1;
  mergeSort(to, from, start, middle, compare);
  mergeSort(to, from, middle, end, compare);
  work.done += COST_PER_MOVE * (end - start);
  for (let index = start, left = start, right = middle; index < end; index++) {
    // The later item comes first, as V8 has it, so that a careless `a > b ? 1 : -1` does what it does there.
    const takesRight = left === middle || (right < end && compare(from[right], from[left]) < 0);
    to[index] = from[takesRight ? right++ : left++];
  }
}
