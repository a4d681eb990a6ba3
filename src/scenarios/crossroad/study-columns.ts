import { InputError, quote } from '../../core/input-error.ts';
import { mapTraits, TRAITS, type Trait } from '../../core/personality.ts';

/** Where a trait's scores are. */
export interface ScoreColumn {
  readonly index: number;
  readonly heading: string;
  /** -1 for emotional stability, which is neuroticism upside down. */
  readonly sign: number;
}

/** What a study's header says. Other columns are ignored. */
export interface Columns {
  readonly scores: Readonly<Record<Trait, ScoreColumn>>;
  readonly name: number | undefined;
  readonly type: number | undefined;
  /** The number of cells in the header. */
  readonly width: number;
}

const TRAIT_WORDS: Readonly<Record<Trait, RegExp>> = {
  openness: /^(openn?ess|intellect|offenheit)$/,
  conscientiousness: /^(conscientious(ness)?|gewissenhaftigkeit)$/,
  extraversion: /^extr[ao]version$/,
  agreeableness: /^(agreeable(ness)?|vertr(ä|ae)glichkeit)$/,
  neuroticism: /^(neuroticism|neurotizismus|stability)$/,
};
/** Words that may stand beside a trait's without making it another thing, as in `NEO-FFI N score`. */
const FILLER = /^(scores?|raw|total|sum|mean|scale|to|experience|emotional|neo|ffi|bfi|ipip|tipi|big|five|trait)$/;
const NAME_HEADINGS = [/^(full |first )?name$/, /^(driver|subject|participant|respondent|person)?( ?id)?$/];
const TYPE_HEADINGS = [/^(personality )?(type?|prototype)$/, /^(personality )?(class|cluster)$/];

/** Lower-case words, without any remark in brackets. */
function wordsOf(heading: string): string[] {
  const spaced = heading
    .normalize()
    .replace(/\([^()]*\)|\[[^[\]]*\]/g, ' ')
    .replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2');
  return spaced.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [];
}

/** How surely a heading names a trait: 2 by its word alone, 1 by that among others or by its first letters, else 0. */
function fitOf(words: readonly string[], trait: Trait): number {
  const telling = words.filter((word) => !FILLER.test(word));
  const named = telling.some((word) => TRAIT_WORDS[trait].test(word));
  if (telling.length !== 1) return named ? 1 : 0;
  return named ? 2 : Number(trait.startsWith(telling[0] as string));
}

/** For each trait, the columns that fit it best: none, one, or several that cannot be told apart. */
function scoreColumns(header: readonly string[]): Record<Trait, ScoreColumn[]> {
  const headings = header.map(wordsOf);
  return mapTraits((trait) => {
    const fits = headings.map((words) => fitOf(words, trait));
    const best = Math.max(1, ...fits);
    return header.flatMap((heading, index) =>
      fits[index] === best ? [{ index, heading, sign: headings[index]?.includes('stability') ? -1 : 1 }] : [],
    );
  });
}

/** How many traits have a column of their own in this row. A title that lists them all in one cell has one. */
export function traitsNamed(row: readonly string[]): number {
  return new Set(Object.values(scoreColumns(row)).flatMap((found) => found[0]?.index ?? [])).size;
}

/** Reads a header, or throws an `InputError` that starts with `place`. */
export function columnsOf(header: readonly string[], place: string): Columns {
  const candidates = scoreColumns(header);
  const scores = mapTraits((trait) => {
    const [column, rival] = candidates[trait];
    if (column === undefined) {
      throw new InputError(
        `${place}: no column is headed ${trait}, but a study needs ${TRAITS.join(', ')} (or O, C, E, A, N).`,
      );
    }
    if (rival === undefined) return column;
    throw new InputError(
      `${place}: ${quote(column.heading)} and ${quote(rival.heading)} both look like ${trait}, but a study has one score for each trait. Head that column just "${trait}", and rename the other.`,
    );
  });
  const headings = header.map((heading) => wordsOf(heading).join(' '));
  const find = (patterns: readonly RegExp[]): number | undefined =>
    patterns.map((pattern) => headings.findIndex((words) => words !== '' && pattern.test(words))).find((at) => at >= 0);
  return { scores, name: find(NAME_HEADINGS), type: find(TYPE_HEADINGS), width: header.length };
}
