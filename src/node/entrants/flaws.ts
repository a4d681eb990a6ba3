import { InputError } from '../../core/input-error.ts';
import type { TournamentFault } from '../../tournament/result.ts';

/** The refusal of a file that is certainly no bot or team. Any other broken file may have been meant as one. */
export class NoBotError extends InputError {}

/** Why something that compiles cannot play. */
export class Unfit extends InputError {
  constructor(
    message: string,
    readonly kind: TournamentFault['kind'] = 'entry',
  ) {
    super(message);
  }
}
