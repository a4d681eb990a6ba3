import { InputError, quote } from '../core/input-error.ts';
import { nearestName } from '../core/nearest-name.ts';
import { AffectiveRobot } from './affective-robot.ts';
import { battleAppraisals } from './feeling/appraisal.ts';

/** Who has an appraisal table, as far as checking `appraisalWeights` goes. */
export interface RowOwner {
  /** The ids of the rows that its class adds to the table. Null if only a battle can tell. */
  readonly ownRows?: readonly string[] | null;
}

const standardRows = (): string[] => battleAppraisals().map(({ id }) => id);

/** Undefined for a bot that is not affective. */
export function ownRowsOf({ prototype }: { readonly prototype: unknown }): RowOwner['ownRows'] {
  if (prototype === AffectiveRobot.prototype) return [];
  if (!(prototype instanceof AffectiveRobot)) return undefined;
  const standard = standardRows();
  try {
    // There is no tank yet, so a table that depends on one throws.
    const ids = prototype.appraisalTable.call(undefined).map(({ id }) => String(id));
    return [...new Set(ids)].filter((id) => !standard.includes(id));
  } catch {
    return null;
  }
}

/** Throws an `InputError` that names `field` if `settings` weigh a row that none of `owners` can have. */
export function checkRowsExist(settings: object | undefined, owners: readonly RowOwner[], field: string): void {
  const weighed = Object.keys(Reflect.get(settings ?? {}, 'appraisalWeights') ?? {});
  if (weighed.length === 0 || owners.some(({ ownRows }) => ownRows === null)) return;
  const ids = [...new Set([...owners.flatMap(({ ownRows }) => ownRows ?? []), ...standardRows()])];
  const unknown = weighed.find((id) => !ids.includes(id));
  if (unknown === undefined) return;
  const nearest = nearestName(unknown, ids);
  const hint = nearest === undefined ? '' : ` Did you mean ${quote(nearest)}?`;
  throw new InputError(`${field}.appraisalWeights has ${quote(unknown)}, but the rows are ${ids.join(', ')}.${hint}`);
}
