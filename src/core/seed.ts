import * as z from 'zod/mini';

/** Not simulation: it only picks which run to play. */
export function drawSeed(): string {
  return String(crypto.getRandomValues(new Uint32Array(1))[0]);
}

const rule = { error: 'a seed is a number, or a text of 1 to 1000 characters' };

/** Gives a seed as text, and draws one if there is none. */
export const seedSchema: z.ZodMiniType<string, string | number | undefined> = z._default(
  z.pipe(
    z.union([z.string().check(z.minLength(1, rule), z.maxLength(1000, rule)), z.number()], rule),
    z.transform(String),
  ),
  drawSeed,
);
