const LARGEST_POWER = 1020;

const POWERS = new Float64Array(2 * LARGEST_POWER + 1);
for (let exponent = 0, power = 1; exponent <= LARGEST_POWER; exponent++, power *= 2) {
  POWERS[LARGEST_POWER + exponent] = power;
  POWERS[LARGEST_POWER - exponent] = 1 / power;
}

/** Exactly 2 to a whole power, whose size is at most `LARGEST_POWER`. */
export const twoTo = (exponent: number): number => POWERS[LARGEST_POWER + exponent] as number;
