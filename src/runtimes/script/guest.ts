import { TraceMap } from '@jridgewell/trace-mapping';
import { withSpareRandom } from '../../api/running.ts';
import { lineOf } from '../../api/text.ts';
import { work as workDone } from '../../core/work.ts';
import type { BotBundle } from '../../spec/spec.ts';
import type { Guard, Kill } from '../guard.ts';
import { faultOf, type Guest, type GuestCopy, type GuestFault, type Surroundings } from '../guest.ts';
import { KILL_FAULTS } from '../kills.ts';
import { withLanguageAdvice } from './language.ts';
import { MAX_DEPTH, Meter } from './meter.ts';
import { placeAtOffset } from './places.ts';
import { type Script, scriptOf, withPrinter } from './realm.ts';

const COST_PER_LINE = 500;
const STOPS = {
  fuel: 'Ran out of fuel: this call never ended. A loop needs a way out.',
  depth: `Calls are nested over ${MAX_DEPTH} deep. Give the recursion a way out, or use a loop.`,
};

/** Notes why it first stopped the code, which may catch the error. */
class GuestMeter extends Meter {
  stop: { readonly kind: keyof typeof STOPS; readonly site: Error | undefined } | undefined;

  override outOfFuel(site?: Error): never {
    this.stop ??= { kind: 'fuel', site };
    return super.outOfFuel(site);
  }

  override tooDeep(site?: Error): never {
    this.stop ??= { kind: 'depth', site };
    return super.tooDeep(site);
  }
}

interface Loaded {
  readonly meter: GuestMeter;
  exported?: unknown;
}

/** Runs a file's export with a bot's fuel, and under the guard's eye. All its copies share one allowance of memory. */
export class ScriptGuest implements Guest {
  private readonly script: Script;
  private loaded = new WeakMap<GuestCopy, Loaded>();
  /** Where each exported method starts in the bundle's code, counting from 1. */
  private sites: ReadonlyMap<string, number> | undefined;
  private maps: TraceMap[] | undefined;
  /** A file that had to be killed, or that failed to load, runs no more. */
  private failure: GuestFault | undefined;
  private turns = 0;

  constructor(
    private readonly bundle: BotBundle,
    private readonly suspect: number,
    kill: Kill | undefined,
    private readonly guard: Guard,
  ) {
    this.script = scriptOf(bundle);
    guard.enrol(suspect, () => {
      this.loaded = new WeakMap();
    });
    if (kill === undefined) return;
    const { kind, cause, cure } = KILL_FAULTS[kill.cause];
    this.failure = {
      kind,
      message: `${this.placeAt(kill.site)}: ${cause}, so it was disabled for the whole run. ${cure}`,
    };
  }

  copy(surroundings: Surroundings): GuestCopy {
    const copy: GuestCopy = {
      run: (work, method = '') => {
        if (this.failure === undefined && !this.loaded.has(copy)) this.load(copy, surroundings);
        if (this.failure !== undefined) return this.failure;
        const { meter, exported } = this.loaded.get(copy) as Loaded;
        meter.startTurn(0);
        return this.turn(meter, surroundings, this.sites?.get(method), () => work(exported));
      },
    };
    return copy;
  }

  private load(copy: GuestCopy, surroundings: Surroundings): void {
    const meter = new GuestMeter(this.guard);
    const outcome = this.turn(meter, surroundings, undefined, () => {
      const exported = this.script.instantiate(meter);
      this.loaded.set(copy, { meter, exported });
      this.sites ??= this.sitesIn(exported);
      meter.endLoading();
    });
    if ('kind' in outcome) this.failure = outcome;
  }

  private turn<Answer>(
    meter: GuestMeter,
    { random, print }: Surroundings,
    site: number | undefined,
    work: () => Answer,
  ) {
    const printer = (values: readonly unknown[]): void => {
      workDone.done += COST_PER_LINE;
      print(lineOf(values));
    };
    const attempt = (): { answer: Answer } | GuestFault => {
      try {
        return { answer: work() };
      } catch (thrown) {
        const { kind, message } = faultOf(thrown, this.script, this.placeAt(site));
        return { kind, message: withLanguageAdvice(message) };
      }
    };
    this.guard.enter(this.suspect, { round: 0, time: ++this.turns }, site);
    const outcome = withSpareRandom(random, () => withPrinter(printer, attempt));
    meter.endTurn();
    this.guard.leave();
    const { stop } = meter;
    meter.stop = undefined;
    if (stop === undefined) return outcome;
    return {
      kind: stop.kind,
      message: `${this.script.locate(stop.site)[0] ?? this.placeAt(site)}: ${STOPS[stop.kind]}`,
    };
  }

  /** A bad answer or a kill leaves no stack, but a function's text shows where it stands. */
  private sitesIn(exported: unknown): Map<string, number> {
    const holders = [Object.getPrototypeOf(Object(exported)) ?? {}, Object(exported)];
    const properties = holders.flatMap((holder) => Object.entries(Object.getOwnPropertyDescriptors(holder)));
    const siteOf = (method: unknown): number => this.bundle.code.indexOf(Function.prototype.toString.call(method)) + 1;
    return new Map(
      properties.flatMap(([name, { value }]) => (typeof value === 'function' ? [[name, siteOf(value)]] : [])),
    );
  }

  private placeAt(site: number | undefined): string {
    const { file, code, maps } = this.bundle;
    if (!site) return file;
    this.maps ??= maps.map((map) => new TraceMap(map));
    return placeAtOffset(this.maps, code, site - 1) ?? file;
  }
}
