import { exponential } from '../../affect/decay.ts';
import { EMOTIONS } from '../../affect/emotions.ts';
import { Mind } from '../../affect/mind.ts';
import { type Pad, TEMPERAMENTS } from '../../affect/mood.ts';
import type { GaugeSpec, MindSpec } from '../../affect/spec.ts';
import { InputError } from '../../core/input-error.ts';
import { pow } from '../../core/maths.ts';
import type { Personality } from '../../core/personality.ts';
import type { AffectiveSettings } from '../settings.ts';

/** Whose mind it is. */
export interface Identity {
  readonly name: string;
  readonly personality: Partial<Personality>;
  /** The names of its mates. Everyone else is an enemy. */
  readonly mates: readonly string[];
}

// The paper's decay, I·e^-r·n, makes calm tanks feel negative amounts and average ones nothing. We keep its intent:
// neuroticism makes unpleasant emotions stronger and longer.
function emotionGauge(pad: Pad, neuroticism: number, settings: AffectiveSettings): GaugeSpec {
  const { emotionTurns, traitGain } = settings;
  const common = { pad, combine: 'saturate', held: !settings.emotions } as const;
  if (settings.printedDecay) return { ...common, decay: exponential(1), gain: { bias: 0, traits: { neuroticism: 1 } } };
  if (pad.pleasure > 0) {
    return { ...common, decay: exponential(emotionTurns), gain: { traits: { extraversion: traitGain } } };
  }
  const decay = exponential(emotionTurns * pow(2, neuroticism));
  return { ...common, decay, gain: { traits: { neuroticism: traitGain } } };
}

/** A tank's mind: ten emotions (twelve with love and hate), a mood, and `esteem` for every other tank. */
export function tankMindSpec({ name, personality }: Omit<Identity, 'mates'>, settings: AffectiveSettings): MindSpec {
  const emotions = Object.entries(EMOTIONS)
    .filter(([emotion]) => settings.loveAndHate || (emotion !== 'love' && emotion !== 'hate'))
    .map(([emotion, pad]) => [emotion, emotionGauge(pad, personality.neuroticism ?? 0, settings)]);
  const esteem: GaugeSpec = {
    relation: true,
    rest: settings.enemyEsteem,
    combine: 'saturate',
    decay: exponential(settings.esteemTurns),
    held: !settings.esteem,
  };
  return {
    name,
    personality,
    gauges: { ...Object.fromEntries(emotions), esteem },
    mood: {
      temperament: settings.printedMood ? TEMPERAMENTS.rebeloPrinted : TEMPERAMENTS.mehrabian,
      span: settings.moodTurns,
      pull: settings.mood ? settings.moodPull : 0,
    },
    regard: [
      { emotion: 'gratitude', relation: 'esteem', factor: settings.regard },
      { emotion: 'anger', relation: 'esteem', factor: -settings.regard },
      { emotion: 'fear', relation: 'esteem', factor: -settings.regard },
    ],
    contagion: settings.contagion ? { rate: settings.contagionRate, relation: 'esteem' } : undefined,
  };
}

/** A mind made from `spec`, whose esteem for its mates rests at `mateEsteem`. */
export function createTankMind(
  identity: Identity,
  settings: AffectiveSettings,
  spec: MindSpec = tankMindSpec(identity, settings),
): Mind {
  const mind = new Mind(withSwitches(spec, settings));
  for (const mate of identity.mates) mind.setRest('esteem', settings.mateEsteem, mate);
  return mind;
}

/** The gauges that a tank consults, whatever its appraisal table moves. */
const CONSULTED = ['fear', 'anger', 'hope', 'gratitude', 'esteem'];

/** Refuses an author's mind that a tank could not act on. */
export function checkGauges(mind: Mind): void {
  const lacking = CONSULTED.filter((gauge) => !mind.has(gauge));
  if (lacking.length === 0) return;
  throw new InputError(
    `A tank's mind lacks ${lacking.join(', ')}. It needs those, and each gauge that its appraisal table moves. \`this.mindSpec().gauges\` has them all.`,
  );
}

/** Holds an author's own emotions at rest with the others, so that `emotions: false` is a true control. */
function withSwitches(spec: MindSpec, { emotions }: AffectiveSettings): MindSpec {
  if (emotions) return spec;
  const gauges = Object.entries(spec.gauges ?? {}).map(([name, gauge]) => [
    name,
    gauge.relation ? gauge : { ...gauge, held: true },
  ]);
  return { ...spec, gauges: Object.fromEntries(gauges) };
}
