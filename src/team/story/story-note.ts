import * as z from 'zod/mini';
import { INTENTS } from '../../speech/phrase-bank.ts';
import { ENGAGEMENTS } from '../politics/ballot.ts';
import { ELECTION_CAUSES } from '../politics/politics.ts';

/** Names inside notes are a bot's own words, so their length is limited. */
const LONGEST_NAME = 200;
const LONGEST_QUOTATION = 400;

const name = z.string().check(z.maxLength(LONGEST_NAME));
const unit = z.number().check(z.gte(-1), z.lte(1));
const plan = z.object({ target: z.nullable(name), engagement: z.enum(ENGAGEMENTS) });

/** The parts of each `AffectiveNote` that a story needs. */
export const storyNoteSchema = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('lead'), succeeds: z.nullable(name), ousted: z.optional(z.boolean()) }),
  z.object({
    kind: z.literal('election'),
    cause: z.enum(ELECTION_CAUSES),
    previous: z.nullable(name),
    tally: z.array(z.object({ name, score: z.number() })),
  }),
  z.object({ kind: z.literal('lie'), term: z.number(), number: z.number(), leader: name, winner: plan, verdict: plan }),
  z.object({ kind: z.literal('shun'), who: name }),
  z.object({
    kind: z.literal('esteem'),
    changes: z.array(z.object({ name, cause: name, change: z.number().check(z.gte(-1e6), z.lte(1e6)) })),
  }),
  z.object({
    kind: z.literal('referendum'),
    votes: z.array(z.object({ voter: name, weight: z.number() })),
    winner: plan,
    verdict: plan,
    overruled: z.boolean(),
  }),
  z.object({ kind: z.literal('following'), strays: z.boolean() }),
  z.object({ kind: z.literal('decision'), plan }),
  z.object({ kind: z.literal('panic'), on: z.boolean(), fears: z.nullable(name) }),
  z.object({
    kind: z.literal('radio'),
    to: name,
    text: z.string().check(z.maxLength(LONGEST_QUOTATION)),
    intent: z.enum(INTENTS),
    anger: unit,
  }),
  z.object({
    kind: z.literal('reckoning'),
    mood: z.object({ pleasure: unit, arousal: unit, dominance: unit }),
    panicTurns: z.int().check(z.gte(0)),
    opinions: z.array(z.object({ name, mate: z.boolean(), esteem: unit })),
  }),
]);

export type StoryNote = z.output<typeof storyNoteSchema>;
export type NoteOf<Kind> = Extract<StoryNote, { kind: Kind }>;
