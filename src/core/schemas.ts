import * as z from 'zod/mini';

// Common checks. Each error completes a sentence of `checked`: "speed is 7, but …".

/** A number from `min` to `max`. */
export function between(min: number, max: number, error = `it must be a number from ${min} to ${max}`) {
  return z.number({ error }).check(z.gte(min, { error }), z.lte(max, { error }));
}

/** A whole number from `min` to `max`. */
export function wholeBetween(min: number, max: number, what = 'it') {
  const rule = { error: `${what} must be a whole number from ${min} to ${max}` };
  return z.int(rule).check(z.gte(min, rule), z.lte(max, rule));
}

/** One of these words. */
export function oneOf<const Options extends readonly string[]>(options: Options) {
  return z.enum(options, { error: `it must be one of ${options.join(', ')}` });
}

export const finite = z.number({ error: 'it must be a finite number' });
export const trueOrFalse = z.boolean({ error: 'it must be true or false' });
