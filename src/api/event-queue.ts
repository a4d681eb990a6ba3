import { clamp } from '../core/maths.ts';
import * as types from '../rules/events.ts';

const MAX_QUEUED = 256;
const MAX_AGE = 1;
const MAX_PRIORITY = 99;
/** The active priority outside handlers: below even that of Death. */
export const IDLE_PRIORITY = -2;

/** A priority that a bot chose, brought into the range that it may use. */
export function allowedPriority(priority: number): number {
  return clamp(Math.trunc(priority) || 0, 0, MAX_PRIORITY);
}

/** One tank's waiting events. Its priorities and interruptible flags last through a battle, as in Robocode. */
export class EventQueue extends types.EventList {
  /** The priority of the innermost running handler. */
  activePriority = IDLE_PRIORITY;
  private readonly priorities = types.EVENT_TYPES.map((type) => type.priority);
  private readonly interruptible = new Set<number>();
  private anyInterruptible = false;

  priorityOf(type: types.EventType): number {
    return this.priorities[type.index] as number;
  }

  setPriority(type: types.EventType, priority: number): void {
    if (!type.critical && type !== types.CUSTOM) this.priorities[type.index] = allowedPriority(priority);
  }

  isInterruptible(priority: number): boolean {
    return this.anyInterruptible && this.interruptible.has(priority);
  }

  setInterruptible(priority: number, interruptible: boolean): void {
    if (interruptible === this.isInterruptible(priority) || priority < 0 || priority > MAX_PRIORITY) return;
    if (interruptible) this.interruptible.add(priority);
    else this.interruptible.delete(priority);
    this.anyInterruptible = this.interruptible.size > 0;
  }

  enqueue(record: types.EventRecord, time: number, priority: number = this.priorityOf(record.type)): void {
    if (this.size > MAX_QUEUED) return;
    record.time = time;
    record.priority = priority;
    this.add(record);
  }

  enqueueAll(arrivals: types.EventList, time: number): void {
    for (let record = arrivals.take(); record !== null; record = arrivals.take()) this.enqueue(record, time);
  }

  dropExpired(now: number): void {
    if (this.first !== null && this.first.time < now - MAX_AGE) this.dropBefore(now - MAX_AGE);
  }

  /** Critical events always stay. */
  dropBefore(time: number): void {
    for (let left = this.size; left > 0; left--) {
      const record = this.take() as types.EventRecord;
      if (record.time >= time || record.type.critical) this.add(record);
    }
  }

  toArray(): types.EventRecord[] {
    const records: types.EventRecord[] = [];
    for (let record = this.first; record !== null; record = record.next) records.push(record);
    return records;
  }

  /**
   * Java's sort for short lists: the leading run, reversed if it descends, then binary insertion. Scans less than a
   * pixel apart tie, so the order is not consistent and another algorithm would give another result.
   */
  sort(): void {
    if (this.isInOrder()) return;
    const records: types.EventRecord[] = [];
    while (this.first !== null) records.push(this.take() as types.EventRecord);
    for (let sorted = orderLeadingRun(records); sorted < records.length; sorted++) insertIntoPrefix(records, sorted);
    for (const record of records) this.add(record);
  }

  private isInOrder(): boolean {
    for (let record = this.first; record !== null && record.next !== null; record = record.next) {
      if (comesBefore(record.next, record)) return false;
    }
    return true;
  }
}

function comesBefore(a: types.EventRecord, b: types.EventRecord): boolean {
  if (a.time !== b.time) return a.time < b.time;
  if (a.priority !== b.priority) return a.priority > b.priority;
  if (a.is(types.SCANNED_ROBOT) && b.is(types.SCANNED_ROBOT)) return a.facts.distance - b.facts.distance <= -1;
  return a.is(types.HIT_ROBOT) && b.is(types.HIT_ROBOT) && a.facts.myFault && !b.facts.myFault;
}

/** Returns the run's length. */
function orderLeadingRun(records: types.EventRecord[]): number {
  const descendsAt = (index: number): boolean =>
    comesBefore(records[index] as types.EventRecord, records[index - 1] as types.EventRecord);
  const descends = descendsAt(1);
  let length = 2;
  while (length < records.length && descendsAt(length) === descends) length++;
  if (descends) for (let index = 1; index < length; index++) moveBack(records, index, 0);
  return length;
}

function insertIntoPrefix(records: types.EventRecord[], index: number): void {
  const record = records[index] as types.EventRecord;
  let low = 0;
  let high = index;
  while (low < high) {
    const middle = (low + high) >> 1;
    if (comesBefore(record, records[middle] as types.EventRecord)) high = middle;
    else low = middle + 1;
  }
  moveBack(records, index, low);
}

function moveBack(records: types.EventRecord[], from: number, to: number): void {
  const record = records[from] as types.EventRecord;
  for (let index = from; index > to; index--) records[index] = records[index - 1] as types.EventRecord;
  records[to] = record;
}
