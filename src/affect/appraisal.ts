import { InputError, quote } from '../core/input-error.ts';
import type { Mind } from './mind.ts';

/** Something that happened to a mind. Rows are chosen by its `type`. */
export interface Happening {
  readonly type: string;
}

/** A constant, or a function of the event and the mind as earlier rows left it. */
export type Computed<Event, Value> = Value | ((event: Event, mind: Mind) => Value);

/** One effect of one type of event. With a union of events, `event` narrows what the functions are given. */
export type AppraisalRow<Event extends Happening = Happening> = Event extends Happening
  ? RowFor<Event, Event['type']>
  : never;

/** A row for events of one type. */
export interface RowFor<Event, Type extends string> {
  /** Says why the feeling changed, such as `shot by a mate`. */
  readonly id: string;
  /** The `type` of event that the row applies to. */
  readonly event: Type;
  /** A further condition. */
  readonly when?: (event: Event, mind: Mind) => boolean;
  readonly gauge: string;
  /** The stimulus before gain, or `clear` to put the instance at rest. */
  readonly amount: Computed<Event, number> | 'clear';
  /** Whom the feeling is about. */
  readonly object?: Computed<Event, string | undefined>;
}

type EventOf<Row> = Row extends RowFor<infer Event, string> ? Event : never;

/** What one row did, so that a viewer can say why someone is angry. */
export interface Appraisal {
  /** The row's `id`. */
  readonly row: string;
  readonly gauge: string;
  readonly object: string | undefined;
  readonly before: number;
  readonly after: number;
}

/** Applies the rows that match `event`, in order, and says what each did. */
export function appraise<Row extends RowFor<never, string>>(
  mind: Mind,
  table: readonly Row[],
  event: EventOf<Row> & Happening,
): Appraisal[] {
  const appraisals: Appraisal[] = [];
  const { type } = event;
  for (let index = 0; index < table.length; index++) {
    // A row whose `event` is this type takes this event, which the compiler cannot see.
    const row = table[index] as RowFor<never, string> as RowFor<unknown, string>;
    if (row.event !== type || (row.when !== undefined && !row.when(event, mind))) continue;
    try {
      appraisals.push(applied(mind, row, event));
    } catch (error) {
      // The mind knows only the gauge, which many rows may move.
      if (error instanceof InputError) error.message += ` See the appraisal row ${quote(row.id)}.`;
      throw error;
    }
  }
  return appraisals;
}

function applied(mind: Mind, row: RowFor<unknown, string>, event: Happening): Appraisal {
  const { gauge, amount } = row;
  const object = typeof row.object === 'function' ? row.object(event, mind) : row.object;
  const before = mind.value(gauge, object);
  if (amount === 'clear') mind.clear(gauge, object);
  else mind.stimulate(gauge, typeof amount === 'function' ? amount(event, mind) : amount, object);
  return { row: row.id, gauge, object, before, after: mind.value(gauge, object) };
}
