import * as z from 'zod/mini';
import { prototypesFromZScores, type Scores, Study } from '../../affect/index.ts';
import { counted } from '../../core/counted.ts';
import { checked, InputError, quote } from '../../core/input-error.ts';
import { mapTraits, type Personality, TRAITS, traitsSchema } from '../../core/personality.ts';
import { between } from '../../core/schemas.ts';
import { mean } from '../../core/statistics.ts';

/** One person's answers, on the questionnaire's own scale. */
export interface Respondent {
  readonly name?: string | undefined;
  /** The class of personality that the study puts them in. Either all have one, or none has. */
  readonly type?: string | undefined;
  readonly scores: Scores;
}

/** The results of a personality study. */
export interface Questionnaire {
  readonly respondents: readonly Respondent[];
  /** For each row of a file that lacks a score, where it is and what it lacks. */
  readonly gaps?: readonly string[] | undefined;
  /** For each row of a file that was taken for a note or a summary, where it is and how it starts. */
  readonly ignored?: readonly string[] | undefined;
}

/** A type of person, or one person, as a study shows them. */
export interface Prototype {
  readonly name: string;
  /** How many respondents it stands for. */
  readonly size: number;
  readonly zScores: Scores;
  readonly personality: Personality;
}

export const MOST_RESPONDENTS = 50_000;
const LARGEST_SCORE = 1e6;
/** Two normal scores in a billion lie further out. */
const LARGEST_Z_SCORE = 6;
/** Answers on a scale such as 0 to 4 or 1 to 5 average more than this, and z-scores far less. */
const LARGEST_MEAN_Z_SCORE = 1.5;

const labelRule = { error: 'it must be a text of 1 to 100 characters' };
const listRule = { error: `it must be a list of up to ${MOST_RESPONDENTS} of { name, type, scores }` };
const label = z.optional(z.string(labelRule).check(z.minLength(1, labelRule), z.maxLength(100, labelRule)));
const score = between(-LARGEST_SCORE, LARGEST_SCORE, `a score is a number within ±${LARGEST_SCORE}`);
const texts = z.optional(z.array(z.string(labelRule), { error: 'it must be a list of texts' }));
const questionnaireSchema = z.object(
  {
    respondents: z
      .array(z.strictObject({ name: label, type: label, scores: traitsSchema(score) }, listRule), listRule)
      .check(
        z.maxLength(MOST_RESPONDENTS, listRule),
        z.refine((all) => new Set(all.map(({ type }) => type === undefined)).size < 2, {
          error: 'either every respondent has a type, or none has',
        }),
      ),
    gaps: texts,
    ignored: texts,
  },
  { error: 'a study is { respondents: [{ name, type, scores }] }, as parseStudy gives' },
);

/** Throws an `InputError` that names the field unless `value` is a `Questionnaire`. */
export function checkedQuestionnaire(value: unknown, field: string): Questionnaire {
  return checked(questionnaireSchema, value, undefined, field);
}

/** Whether the study sorts its respondents into types. */
export function hasTypes({ respondents }: Questionnaire): boolean {
  return respondents[0]?.type !== undefined;
}

/** The respondents of each type, however it is typed, in order of appearance. Without types, each stands alone. */
function groupsOf({ respondents }: Questionnaire): { name: string; members: Scores[] }[] {
  const groups = new Map<string | number, { name: string; members: Scores[] }>();
  for (const [index, { name = `Person ${index + 1}`, type, scores }] of respondents.entries()) {
    const key = type?.normalize('NFKC').toLowerCase().replace(/\.$/, '') ?? index;
    const group = groups.get(key) ?? { name: type ?? name, members: [] };
    group.members.push(scores);
    groups.set(key, group);
  }
  return [...groups.values()];
}

function refuseRawScores({ respondents }: Questionnaire): void {
  const cure = 'If the study has raw scores, leave out zScores (--z-scores).';
  for (const [index, { name, type, scores }] of respondents.entries()) {
    const trait = TRAITS.find((candidate) => Math.abs(scores[candidate]) > LARGEST_Z_SCORE);
    if (trait === undefined) continue;
    const who = quote(name ?? type ?? `Person ${index + 1}`);
    throw new InputError(
      `The ${trait} of ${who} is ${scores[trait]}, but a z-score lies within ±${LARGEST_Z_SCORE}. ${cure}`,
    );
  }
  const all = respondents.flatMap(({ scores }) => Object.values(scores));
  if (all.some((value) => value < 0) || mean(all) <= LARGEST_MEAN_Z_SCORE) return;
  throw new InputError(
    `The study's scores average ${mean(all).toFixed(1)} and none is negative, but z-scores lie around 0. ${cure}`,
  );
}

/** Each type's mean scores, or each respondent's own, as z-scores and as traits (Krueger et al., eq. 2-5 and §4.1). */
export function prototypesOf(questionnaire: Questionnaire, areZScores: boolean): Prototype[] {
  const profiles = questionnaire.respondents.map(({ scores }) => scores);
  const fewest = areZScores ? 1 : 2;
  if (profiles.length < fewest) {
    throw new InputError(`The study has ${counted(profiles.length, 'complete row')}, but it needs at least ${fewest}.`);
  }
  if (areZScores) refuseRawScores(questionnaire);
  const bounds = { min: -LARGEST_SCORE, max: LARGEST_SCORE };
  const study = areZScores ? undefined : new Study({ bounds, profiles, prototypes: {} });
  const groups = groupsOf(questionnaire).map(({ name, members }) => {
    const centre = mapTraits((trait) => mean(members.map((scores) => scores[trait])));
    return { name, size: members.length, zScores: study?.zScores(centre) ?? centre };
  });
  const personalities = prototypesFromZScores(Object.fromEntries(groups.map(({ zScores }, index) => [index, zScores])));
  return groups.map((group, index) => ({ ...group, personality: personalities[index] as Personality }));
}
