import type { Mark, Recording } from 'affect-arena';
import * as z from 'zod/mini';
import { ELECTION_CAUSES } from '../../src/team/politics/politics.ts';
import { list, name, noteIn } from './notes.ts';

const scores = list(z.object({ name, score: z.number() }));
const electionNote = z.object({
  cause: z.enum(ELECTION_CAUSES),
  previous: z.nullable(name),
  winner: name,
  votes: list(z.object({ voter: name, endorsements: scores })),
  tally: scores,
});
const esteemNote = z.object({ changes: list(z.object({ name, cause: name, change: z.number() })) });

/** An election, with what had moved the voters' esteem for each candidate in the term before. */
export interface Election extends z.infer<typeof electionNote> {
  readonly turn: number;
  readonly team: string;
  readonly contestant: number;
  /** By candidate, the cause that raised it most and the one that sank it most. */
  readonly reasons: ReadonlyMap<string, { readonly raised?: string | undefined; readonly sank?: string | undefined }>;
}

/** The election at an `election` mark, if there is a sound one. Its reasons are those noted from the frame `since` on. */
export function electionAt(recording: Recording, { index, tank }: Mark, since = index): Election | null {
  const { tanks, contestants } = recording.header;
  const contestant = tanks[tank ?? -1]?.contestant ?? 0;
  const incidents = recording.incidents(since, index + 1).filter((one) => tanks[one.tank]?.contestant === contestant);
  const changes = incidents.flatMap((incident) => noteIn(incident, 'esteem', esteemNote)?.changes ?? []);
  const reasonsFor = (candidate: string) => {
    const sums = new Map<string, number>();
    for (const { name, cause, change } of changes)
      if (name === candidate) sums.set(cause, (sums.get(cause) ?? 0) + change);
    const sorted = [...sums].sort(([, a], [, b]) => b - a);
    return { raised: sorted.find(([, sum]) => sum > 0)?.[0], sank: sorted.findLast(([, sum]) => sum < 0)?.[0] };
  };
  for (const incident of incidents) {
    const note =
      incident.index === index && incident.tank === tank ? noteIn(incident, 'election', electionNote) : undefined;
    if (note === undefined) continue;
    const reasons = new Map(note.tally.map(({ name }) => [name, reasonsFor(name)]));
    return { ...note, turn: incident.turn, team: contestants[contestant] ?? '', contestant, reasons };
  }
  return null;
}

/** An election as one sentence. */
export function tellElection({ team, cause, previous, winner, reasons }: Election): string {
  if (cause !== 'confidence') return `${team} elects ${winner}${cause === 'death' ? ` in place of ${previous}` : ''}.`;
  const why = reasons.get(previous ?? '')?.sank;
  return `${previous} loses a vote of confidence${why ? ` (${why})` : ''}, and ${winner} takes over.`;
}

/** How the winner stands to the other candidates. */
export function tellMargin({ winner, previous, tally }: Election): string {
  const own = tally.find(({ name }) => name === winner)?.score ?? -Infinity;
  const rivals = tally.filter(({ name, score }) => name !== winner && score >= own);
  if (rivals.length === 0) return `${winner} has the highest mean score.`;
  const standing = rivals.every(({ score }) => score === own) ? 'ties for' : 'does not have';
  const outcome = winner === previous ? 'keeps the lead as the sitting leader' : 'wins by the team’s rules';
  return `${winner} ${standing} the highest mean score, and ${outcome}.`;
}
