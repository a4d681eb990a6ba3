import { describeThrown, type FaultKind, locateInStack } from '../api/fault.ts';
import { type BotCode, placesOf, withPlace } from '../api/robot-class.ts';
import { withSpareRandom } from '../api/running.ts';
import type { Random } from '../core/random.ts';

/** Code that drives no tank, such as a duellist's strategy: an object whose methods its host calls. */
export interface Guest {
  /** It stands for a file that cannot run at all, so every call is a fault. */
  readonly isBroken?: boolean;
  /** Makes a copy. One from a file has module state of its own, and runs none of its code until it is asked something. */
  copy(surroundings: Surroundings): GuestCopy;
}

/** Where a copy's `Math.random` and `console.log` lead. */
export interface Surroundings {
  readonly random: Random;
  print(line: string): void;
}

export interface GuestCopy {
  /**
   * Runs `work` on what the guest exports, as one turn of its code. All that touches the guest's values belongs in
   * there, and the answer must hold none of them. `method` names the one that `work` calls, for the place of a fault.
   */
  run<Answer>(work: (exported: unknown) => Answer, method?: string): { readonly answer: Answer } | GuestFault;
}

export interface GuestFault {
  readonly kind: FaultKind | 'answer';
  /** The place, the cause and the cure. */
  readonly message: string;
}

/** Makes a guest, for one run, of the bundle with this hash. */
export type Guests = (hash: string) => Guest;

/** What `work` throws if the guest gave something that cannot be used. */
export class BadAnswer extends Error {
  readonly #isOurs = true;

  /** Unlike `instanceof`, this asks nothing of a proxy. */
  static is(thrown: unknown): thrown is BadAnswer {
    return typeof thrown === 'object' && thrown !== null && #isOurs in thrown && thrown.#isOurs;
  }
}

/** `otherwise` is the place if `thrown` shows none. What a guest throws may itself throw when it is examined. */
export function faultOf(thrown: unknown, code: Pick<BotCode, 'locate'>, otherwise: string): GuestFault {
  if (BadAnswer.is(thrown)) return { kind: 'answer', message: `${otherwise}: ${thrown.message}` };
  return { kind: 'exception', message: withPlace([...placesOf(code, thrown), otherwise], describeThrown(thrown)) };
}

/** An object of this program, which runs unguarded, and whose copies are all the same object. */
export function ownGuest(exported: object, name: string): Guest {
  return {
    copy: ({ random }) => ({
      run(work) {
        try {
          return { answer: withSpareRandom(random, () => work(exported)) };
        } catch (thrown) {
          return faultOf(thrown, { locate: locateInStack }, name);
        }
      },
    }),
  };
}
