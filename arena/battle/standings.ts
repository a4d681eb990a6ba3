import { playback } from '../state.ts';
import type { ShownFrame } from './watching.ts';

/** How a side stands. */
export interface Standing {
  readonly name: string;
  readonly contestant: number;
  readonly score: number;
  readonly firsts: number;
}

/** The sides, best first. At the battle's end they have the scores of its result. */
export function standingsAt({ recording: { header, result }, frame }: ShownFrame): Standing[] {
  const final = playback.finished.value ? result?.results : undefined;
  return header.contestants
    .map((name, contestant) => {
      const { score = 0, firsts = 0 } = final?.find((row) => row.name === name) ?? frame.scores[contestant] ?? {};
      return { name, contestant, score, firsts };
    })
    .sort((a, b) => b.score - a.score);
}
