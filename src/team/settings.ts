import * as z from 'zod/mini';
import { parametersOf } from '../api/parameters.ts';
import { checked, InputError } from '../core/input-error.ts';
import { between, trueOrFalse } from '../core/schemas.ts';
import { type PhraseBank, phraseBankSchema } from '../speech/phrase-bank.ts';

/** The constants of an affective tank. Times are in turns, distances in px. Rebelo et al. give none: all are ours. */
export interface AffectiveSettings {
  /** Off holds every emotion at rest. Events still move esteem. */
  readonly emotions: boolean;
  /** Off holds the mood at its baseline, so there is no stress or ease. */
  readonly mood: boolean;
  /** Off holds esteem at rest. */
  readonly esteem: boolean;
  /** Off leaves each tank to decide for itself. */
  readonly voting: boolean;
  /** Off makes the leader always announce the true count. */
  readonly manipulation: boolean;
  /** Off stops tanks from catching their mates' emotions. */
  readonly contagion: boolean;
  /** On adds the two emotions that the paper drops, felt when esteem passes ±`devotionAt`. */
  readonly loveAndHate: boolean;
  /** On uses the decay as the paper prints it: a time constant of 1 and a gain of `max(0, neuroticism)`. */
  readonly printedDecay: boolean;
  /** On uses the baseline mood as the paper prints it, in which the neurotic are calmer. */
  readonly printedMood: boolean;

  /** The time constant of an emotion. For unpleasant ones it is multiplied by `2 ^ neuroticism`. */
  readonly emotionTurns: number;
  /** How much neuroticism strengthens unpleasant emotions, and extraversion pleasant ones. */
  readonly traitGain: number;
  /** Multipliers for rows of the appraisal table, by their `id`. */
  readonly appraisalWeights: Readonly<Record<string, number>>;
  /** The time constant of the mood. */
  readonly moodTurns: number;
  /** How hard emotions pull the mood each turn. */
  readonly moodPull: number;
  /** The share of a mood swing that lasts into the next round. */
  readonly moodCarriedOver: number;
  /** The time constant of esteem. */
  readonly esteemTurns: number;
  /** Where esteem for a mate rests. */
  readonly mateEsteem: number;
  /** Where esteem for an enemy rests. */
  readonly enemyEsteem: number;
  /** The share of gratitude that raises esteem, and of anger and fear that lowers it. */
  readonly regard: number;
  /** How readily a mate's strongest emotion is caught. */
  readonly contagionRate: number;
  /** See `loveAndHate`. */
  readonly devotionAt: number;

  /** Energy below this is frightening in oneself and encouraging in the target. */
  readonly lowEnergy: number;
  /** Low energy frightens again only after it has passed this. */
  readonly recoveredEnergy: number;
  /** Bumps into one wall or tank are felt at most once in this time. */
  readonly bumpTurns: number;
  /** Relief comes this long after the last hit taken. */
  readonly reliefTurns: number;
  /** A mate's hit on an enemy that hit me within this time earns double the gratitude. */
  readonly grudgeTurns: number;
  /** The time between two weighings of the sides' energy. */
  readonly oddsTurns: number;
  /** The time between two reports to mates. */
  readonly reportTurns: number;

  /** `merit` elects its leaders by esteem, and `appointed` is that without elections. `paper` has the rules of Rebelo et al. */
  readonly politics: 'merit' | 'appointed' | 'paper';
  /** How a referendum's ballots are counted. `scores` adds them up, as the paper does. */
  readonly votingRule: 'scores' | 'plurality' | 'borda' | 'consensus' | 'dictator';
  /** Who leads until the first election, or each round under the paper's politics: a place in the roster, from 0. */
  readonly firstLeader: number;
  /** The longest time between two referendums. */
  readonly voteTurns: number;
  /** The time from calling a referendum to counting it. Ballots need 2. */
  readonly countTurns: number;
  /** At full stress, each score on a ballot is off by up to half of this. */
  readonly ballotNoise: number;
  /** Added to every ballot's score for the opportunistic engagement. */
  readonly attackBias: number;
  /** Added to every ballot's score for the tactical engagement. */
  readonly lapBias: number;
  /** The leader ignores the ballot of a mate esteemed this little or less. Under our politics, any tank shuns such a mate. */
  readonly ignoredAt: number;
  /** The chance that an average leader overrules a count that it dislikes. */
  readonly manipulationRate: number;
  /** The chance that an average, calm mate follows a verdict. */
  readonly loyalty: number;
  /** How much agreeableness and conscientiousness each add to that chance. */
  readonly traitLoyalty: number;
  /** How much ease adds to it. */
  readonly easeLoyalty: number;
  /** How much stress takes from it. */
  readonly stressDisloyalty: number;
  /** The least that it can be. */
  readonly leastLoyalty: number;

  /** Panic starts when the mean of fear and stress reaches this. */
  readonly panicAt: number;
  /** Panic ends when that mean falls below this. */
  readonly panicRelease: number;
  /** A defensive tank keeps this far off. */
  readonly safeRange: number;
  /** An opportunist attacks after this long unhurt. */
  readonly confidenceTurns: number;
  /** How close an opportunist goes. */
  readonly attackRange: number;
  /** How far inside the walls a tactical `PaperRobot` laps. */
  readonly lapInset: number;

  /** How firmly a tactical tank keeps apart from its mates. `PaperRobot` uses none of the constants from here to `fearCover`. */
  readonly lapPull: number;
  /** How much keeping its range matters, where `Skirmishers` have 1. */
  readonly rangeWeight: number;
  /** How much it shuns every enemy, where `Skirmishers` have 1. */
  readonly wariness: number;
  /** How much nearer the plan's target seems when it chooses whom to shoot. */
  readonly planFocus: number;
  /** How much nearer an enemy seems at full anger. */
  readonly angerFocus: number;
  /** How much nearer an enemy seems that a wholly esteemed mate fears fully. Gratitude adds to the esteem. */
  readonly helpFocus: number;
  /** It gives up a share of its range and `wariness`: this, times its hope, times its lead in energy over the target. */
  readonly hopePress: number;
  /** The range that full fear adds. */
  readonly fearRange: number;
  /** How hard full fear keeps it clear of the enemy that it fears most. */
  readonly fearWariness: number;
  /** How hard full fear draws it to a mate. */
  readonly fearFallBack: number;
  /** How much full fear makes it shun the sight of what it fears, where a map has cover. */
  readonly fearCover: number;

  /** In `flavour` mode the radio's lines are only shown. In `affective` mode they also anger and frighten. */
  readonly radio: 'off' | 'flavour' | 'affective';
  /** The least time between two lines of one tank. */
  readonly radioTurns: number;
  /** Lines that replace the radio's own, for each intent that they cover. */
  readonly phrases: PhraseBank | null;

  /** Any plain data, for a subclass's own settings. */
  readonly custom: Readonly<Record<string, unknown>>;
}

type Setting<Value> = z.ZodMiniType<Value, Value | undefined>;
const flag = (standard: boolean): Setting<boolean> => z._default(trueOrFalse, standard);
const number = (standard: number, min = 0, max = 1): Setting<number> => z._default(between(min, max), standard);
const turns = (standard: number, least = 1): Setting<number> => number(standard, least, 1_000_000);
const size = (standard: number): Setting<number> => number(standard, 0, 10_000);
const weight = (standard: number): Setting<number> => number(standard, 0, 100);
const choice = <const Text extends string>(standard: NoInfer<Text>, all: readonly Text[]): Setting<Text> =>
  z._default(
    z.enum(all, { error: `it must be ${all.slice(0, -1).join(', ')} or ${all.at(-1)}` }),
    standard as never,
  ) as never;
const place = { error: 'it must be a place in the roster, from 0' };
const record = { error: 'it must be a record' };

const settingsSchema = z.strictObject(
  {
    emotions: flag(true),
    mood: flag(true),
    esteem: flag(true),
    voting: flag(true),
    manipulation: flag(true),
    contagion: flag(true),
    loveAndHate: flag(false),
    printedDecay: flag(false),
    printedMood: flag(false),
    emotionTurns: turns(40),
    traitGain: number(0.5),
    appraisalWeights: z.prefault(z.record(z.string(), between(0, 100), record), {}),
    moodTurns: turns(300),
    moodPull: number(0.01),
    moodCarriedOver: number(0.5),
    esteemTurns: turns(2000),
    mateEsteem: number(0.2, -1),
    enemyEsteem: number(-0.2, -1),
    regard: number(0.5),
    contagionRate: number(0.2),
    devotionAt: number(0.7, 0.01),
    lowEnergy: size(25),
    recoveredEnergy: size(35),
    bumpTurns: turns(10),
    reliefTurns: turns(60),
    grudgeTurns: turns(100),
    oddsTurns: turns(50),
    reportTurns: turns(10),
    politics: choice('merit', ['merit', 'appointed', 'paper']),
    votingRule: choice('scores', ['scores', 'plurality', 'borda', 'consensus', 'dictator']),
    firstLeader: z._default(z.int(place).check(z.gte(0, place)), 0),
    voteTurns: turns(100),
    countTurns: turns(4, 2),
    ballotNoise: number(1, 0, 10),
    attackBias: number(0, -1),
    lapBias: number(0, -1),
    ignoredAt: number(-0.5, -1),
    manipulationRate: number(0.2, 0, 10),
    loyalty: number(0.8),
    traitLoyalty: number(0.1),
    easeLoyalty: number(0.3),
    stressDisloyalty: number(0.6),
    leastLoyalty: number(0.05),
    panicAt: number(0.55, 0.01),
    panicRelease: number(0.35),
    safeRange: size(400),
    confidenceTurns: turns(40, 0),
    attackRange: size(150),
    lapInset: size(60),
    lapPull: weight(0.8),
    rangeWeight: weight(2),
    wariness: weight(0.95),
    planFocus: size(60),
    angerFocus: size(450),
    helpFocus: size(200),
    hopePress: weight(15),
    fearRange: size(150),
    fearWariness: weight(2),
    fearFallBack: weight(0.08),
    fearCover: weight(8),
    radio: choice('flavour', ['off', 'flavour', 'affective']),
    radioTurns: turns(30),
    phrases: z._default(z.nullable(phraseBankSchema), null),
    custom: z.prefault(z.record(z.string(), z.unknown(), record), {}),
  },
  {
    error: (issue) =>
      issue.code === 'unrecognized_keys'
        ? 'AffectiveSettings has no such field; declare a number of your own in `static parameters`, or put any setting under `custom`'
        : record.error,
  },
);

/** Each setting that is one of a fixed list of texts, with that list. */
export function settingChoices(): [name: string, choices: string[]][] {
  return Object.entries<z.ZodMiniType>(settingsSchema.shape).flatMap(([name, { def }]) => {
    const inner = 'innerType' in def ? def.innerType : undefined;
    return inner instanceof z.ZodMiniEnum ? [[name, inner.options.map(String)]] : [];
  });
}

/** Whole, frozen settings from partial ones. Throws an `InputError` that names `field` if they are bad. */
export function affectiveSettings(overrides: unknown = {}, field = 'settings'): AffectiveSettings {
  const settings = checked(settingsSchema, overrides, undefined, field);
  // A tank can be in panic only while the alarm is at its release or above.
  return Object.freeze({ ...settings, panicRelease: Math.min(settings.panicRelease, settings.panicAt) });
}

/** Throws an `InputError` that names `field` if `settings` name a first leader that a team of `size` does not have. */
export function checkFirstLeader(settings: object | undefined, size: number, field: string): void {
  const place = Number(Reflect.get(settings ?? {}, 'firstLeader'));
  if (place >= size)
    throw new InputError(`${field}.firstLeader is ${place}, but the members run from 0 to ${size - 1}.`);
}

/** `settings` without the parameters that `bot` declares for itself. One that shares a field's name sets that field. */
export function withoutParameters(settings: unknown, bot: unknown): unknown {
  if (typeof bot !== 'function' || typeof settings !== 'object' || settings === null) return settings;
  const own = Object.keys(parametersOf(bot)).filter((name) => !Object.hasOwn(settingsSchema.shape, name));
  return own.length === 0
    ? settings
    : Object.fromEntries(Object.entries(settings).filter(([name]) => !own.includes(name)));
}
