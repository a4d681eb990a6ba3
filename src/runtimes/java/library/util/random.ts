import { Congruence, type Draws, fillWithBytes, seededDraws } from '../../../../api/java-random.ts';
import { log } from '../../../../core/maths.ts';
import { type Long, ladd, long, lshl } from '../../vm/longs.ts';
import { burn, machine } from '../../vm/machine.ts';
import { JavaObject, Serializable } from '../../vm/object.ts';
import { defineClass, defineInterface } from '../../vm/type.ts';
import { IllegalArgumentException } from '../lang/throwable.ts';

const SEEDS = 0x1_0000_0000_0000;

function checkBounds(origin: Long, bound: Long): void {
  if (!(origin < bound) || bound === Number.POSITIVE_INFINITY)
    throw new IllegalArgumentException(origin === 0 ? 'bound must be positive' : 'bound must be greater than origin');
}

/** A whole number in the range, from draws of `width` bits. */
function between(origin: Long, bound: Long, width: number, draw: () => Long): Long {
  checkBounds(origin, bound);
  const [start, length, half] = [BigInt(origin), BigInt(bound) - BigInt(origin), 1n << BigInt(width - 1)];
  for (; ; burn(200)) {
    const bits = BigInt(draw());
    if ((length & (length - 1n)) === 0n) return long(start + (bits & (length - 1n)));
    const positive = BigInt.asUintN(width, bits) >> 1n;
    if (length < half && positive < half - (half % length)) return long(start + (positive % length));
    if (length > half && bits >= origin && bits < bound) return long(bits);
  }
}

abstract class RandomGenerator extends JavaObject {}
defineInterface('java.util.random.RandomGenerator', RandomGenerator);

export class Random extends JavaObject {
  private seeded: Congruence | null = null;
  private made: Draws | null = null;

  /** One that is given no seed takes it from the battle's. */
  get generator(): Congruence {
    this.seeded ??= new Congruence(Math.floor(machine().host.random() * SEEDS));
    return this.seeded;
  }

  private get draws(): Draws {
    // A robot's own `next` may give what a draw must throw away for ever.
    this.made ??= seededDraws(this.generator, (count) => {
      burn(1);
      return this.next$int(count);
    });
    return this.made;
  }

  new$long(seed: Long): void {
    this.setSeed$long(seed);
  }
  setSeed$long(seed: Long): void {
    burn(100);
    this.seeded = new Congruence(seed);
    this.made = null;
  }
  next$int(count: number): number {
    return this.generator.bits(count);
  }
  nextBoolean$(): boolean {
    return this.next$int(1) !== 0;
  }
  nextInt$(): number {
    return this.next$int(32);
  }
  nextInt$int(bound: number): number {
    checkBounds(0, bound);
    return this.draws.below(bound);
  }
  nextInt$int$int(origin: number, bound: number): number {
    return between(origin, bound, 32, () => this.nextInt$()) as number;
  }
  nextLong$(): Long {
    return ladd(lshl(this.next$int(32), 32), this.next$int(32));
  }
  nextLong$long(bound: Long): Long {
    return this.nextLong$long$long(0, bound);
  }
  nextLong$long$long(origin: Long, bound: Long): Long {
    return between(origin, bound, 64, () => this.nextLong$());
  }
  nextFloat$(): number {
    return this.next$int(24) / 0x100_0000;
  }
  nextFloat$float(bound: number): number {
    return this.nextFloat$float$float(0, bound);
  }
  nextFloat$float$float(origin: number, bound: number): number {
    checkBounds(origin, bound);
    const value = Math.fround(Math.fround(this.nextFloat$() * Math.fround(bound - origin)) + origin);
    return value < bound ? value : origin;
  }
  nextDouble$(): number {
    return this.draws.fraction();
  }
  nextDouble$double(bound: number): number {
    return this.nextDouble$double$double(0, bound);
  }
  nextDouble$double$double(origin: number, bound: number): number {
    checkBounds(origin, bound);
    const value = this.nextDouble$() * (bound - origin) + origin;
    return value < bound ? value : origin;
  }
  nextGaussian$(): number {
    return this.draws.gaussian();
  }
  // The documentation lays down only how these two are distributed, and their numbers are not the JDK's.
  nextGaussian$double$double(mean: number, deviation: number): number {
    return mean + deviation * this.nextGaussian$();
  }
  nextExponential$(): number {
    return -log(1 - this.nextDouble$());
  }
  nextBytes$byteArray(bytes: number[]): void {
    burn(bytes.length);
    fillWithBytes(bytes, () => this.nextInt$());
  }
}
defineClass('java.util.Random', Random, RandomGenerator, Serializable);

class ThreadLocalRandom extends Random {
  static readonly current$ = (): Random => machine().own(newLocal);
}
defineClass('java.util.concurrent.ThreadLocalRandom', ThreadLocalRandom);
const newLocal = (): Random => new ThreadLocalRandom();

class SecureRandom extends Random {}
defineClass('java.security.SecureRandom', SecureRandom);
