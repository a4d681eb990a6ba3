import { TWO_PI } from '../core/angles.ts';
import { cos, log } from '../core/maths.ts';
import { paid } from '../core/work.ts';
import { random } from './running.ts';

/** Random numbers with the methods of Java's `Random`. A range holds its start, 0 if left out, but not its end. */
export interface JavaRandom {
  /** A uniform number on [0, 1), or in the range. */
  nextDouble(...range: Range): number;
  /** Like `nextDouble`, with the 24 bits of a `float`. */
  nextFloat(...range: Range): number;
  /** Any 32-bit whole number, or one in the range. */
  nextInt(...range: Range): number;
  /** Any 64-bit whole number, as near as a number can hold it, or one in the range. */
  nextLong(...range: Range): number;
  /** True half of the time. */
  nextBoolean(): boolean;
  /** A normal number, by default with mean 0 and standard deviation 1. */
  nextGaussian(mean?: number, deviation?: number): number;
  /** An exponentially distributed number with mean 1. */
  nextExponential(): number;
  /** Fills `bytes` with numbers from -128 to 127. */
  nextBytes(bytes: number[] | Int8Array | Uint8Array): void;
  /** From now on, this object gives the numbers of Java's `new Random(seed)`. */
  setSeed(seed: number | bigint): void;
}

type Range = [] | [end: number] | [start: number, end: number];

/** What a generator must give, for the rest to follow. */
export interface Draws {
  /** Up to 32 random bits. All 32 make a signed number. */
  bits(count: number): number;
  fraction(): number;
  below(bound: number): number;
  gaussian(): number;
}

const INTS = 0x1_0000_0000;
const FLOATS = 0x100_0000;

const tankDraws = (): Draws => ({
  // A coin has always come up true on a low draw, and one seed must keep giving one battle.
  bits: (count) => (~(random() * INTS) >>> (32 - count)) | 0,
  fraction: random,
  below: (bound) => Math.floor(random() * bound),
  gaussian: () => Math.sqrt(-2 * log(1 - random())) * cos(TWO_PI * random()),
});

const MULTIPLIER = 0x5deece66dn;

/** The generator that the documentation of `java.util.Random` lays down: linear congruential, with 48 bits. */
export class Congruence {
  state: bigint;
  /** Normal numbers come in pairs. */
  spare: number | null = null;

  constructor(seed: number | bigint) {
    this.state = BigInt.asUintN(48, BigInt(seed) ^ MULTIPLIER);
  }

  bits(count: number): number {
    this.state = BigInt.asUintN(48, this.state * MULTIPLIER + 11n);
    return paid(Number(this.state >> BigInt(48 - count)) | 0, 60);
  }
}

/** Java's draws. A subclass of its `Random` may have other `bits` than the generator's. */
export function seededDraws(generator: Congruence, bits = (count: number): number => generator.bits(count)): Draws {
  const fraction = (): number => (bits(26) * 0x800_0000 + bits(27)) / 0x20_0000_0000_0000;
  function below(bound: number): number {
    if (bound > INTS / 2) return Math.floor(fraction() * bound);
    if ((bound & (bound - 1)) === 0) return Math.floor((bound * bits(31)) / (INTS / 2));
    // Draws from the last, incomplete lap would favour low numbers.
    const fair = INTS / 2 - ((INTS / 2) % bound);
    let draw = bits(31);
    while (draw >= fair) draw = bits(31);
    return draw % bound;
  }
  function gaussian(): number {
    const { spare } = generator;
    generator.spare = null;
    if (spare !== null) return spare;
    const [x, y] = [2 * fraction() - 1, 2 * fraction() - 1];
    const square = x * x + y * y;
    if (square >= 1 || square === 0) return gaussian();
    const scale = Math.sqrt((-2 * log(square)) / square);
    generator.spare = y * scale;
    return x * scale;
  }
  return { bits, fraction, below, gaussian };
}

export function fillWithBytes(bytes: number[] | Int8Array | Uint8Array, nextInt: () => number): void {
  for (let place = 0, word = 0; place < bytes.length; place++, word >>= 8) {
    if (place % 4 === 0) word = nextInt();
    bytes[place] = (word << 24) >> 24;
  }
}

function within(method: string, range: Range, drawBelow: (length: number) => number): number {
  const [start, end] = range.length === 2 ? range : [0, range[0] ?? Number.NaN];
  if (start < end && Number.isFinite(end - start)) return start + drawBelow(end - start);
  throw new RangeError(
    `${method}(${range.join(', ')}) has no number to give. Its bound must be finite, and above ${start}.`,
  );
}

/** Draws from the running tank's own stream. Made afresh for each caller, so that sandboxed bots share nothing through it. */
export function javaRandom(): JavaRandom {
  let draws = tankDraws();
  const float = (): number => draws.bits(24) / FLOATS;
  return {
    nextDouble: (...range) =>
      range.length === 0 ? draws.fraction() : within('nextDouble', range, (length) => draws.fraction() * length),
    nextFloat: (...range) => (range.length === 0 ? float() : within('nextFloat', range, (length) => float() * length)),
    nextInt: (...range) => (range.length === 0 ? draws.bits(32) : within('nextInt', range, draws.below)),
    nextLong: (...range) =>
      range.length === 0 ? draws.bits(32) * INTS + draws.bits(32) : within('nextLong', range, draws.below),
    nextBoolean: () => draws.bits(1) === 1,
    nextGaussian: (mean = 0, deviation = 1) => mean + deviation * draws.gaussian(),
    nextExponential: () => -log(1 - draws.fraction()),
    nextBytes: (bytes) => fillWithBytes(bytes, () => draws.bits(32)),
    setSeed(seed) {
      draws = seededDraws(new Congruence(seed));
    },
  };
}
