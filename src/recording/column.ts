/** A whole number for each turn, packed as its changes from turn to turn. One that repeats is written `[change, turns]`. */
export class Column {
  private readonly packed: (number | [change: number, turns: number])[] = [];
  private last = 0;
  private change = 0;
  private turns = 0;

  add(value: number): void {
    const change = Math.floor(value + 0.5) - this.last;
    this.last += change;
    if (change !== this.change) this.endRun();
    this.change = change;
    this.turns++;
  }

  toJSON(): unknown {
    this.endRun();
    return this.packed;
  }

  private endRun(): void {
    const { change, turns } = this;
    if (turns > 2) this.packed.push([change, turns]);
    else for (let turn = 0; turn < turns; turn++) this.packed.push(change);
    this.turns = 0;
  }
}

/** The values of a column from a file. Throws if it is no column of at most `mostTurns` turns. */
export function unpackColumn(packed: unknown, mostTurns: number): number[] {
  const values: number[] = [];
  let value = 0;
  for (const run of packed as Iterable<unknown>) {
    const [change, turns]: unknown[] = Array.isArray(run) ? run : [run, 1];
    if (
      typeof change !== 'number' ||
      typeof turns !== 'number' ||
      values.length + turns > mostTurns ||
      !Number.isFinite(value + change * turns)
    ) {
      throw new RangeError('That is not a column.');
    }
    for (let turn = 0; turn < turns; turn++) {
      value += change;
      values.push(value);
    }
  }
  return values;
}
