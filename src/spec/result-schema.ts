import * as z from 'zod/mini';
import { mapScores } from '../rules/scores.ts';

/** The schema of a battle's result from outside. Each reader gives its rules for a count, a figure in a row, and a kind of fault. */
export function resultSchemas<Kind extends string>(
  count: z.ZodMiniType<number>,
  figure: z.ZodMiniType<number>,
  kind: z.ZodMiniType<Kind>,
) {
  const fault = z.object({
    bot: z.string(),
    kind,
    round: count,
    turn: count,
    message: z.string(),
    stack: z.optional(z.array(z.string())),
  });
  const row = z.object({ name: z.string(), rank: figure, ...mapScores(() => figure) });
  const result = z.object({
    seed: z.string(),
    rounds: count,
    turns: count,
    results: z.array(row),
    faults: z.array(fault),
  });
  return { fault, result };
}
