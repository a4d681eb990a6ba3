import type { RowFor } from '../affect/appraisal.ts';
import { linear } from '../affect/decay.ts';
import { EMOTIONS } from '../affect/emotions.ts';
import type { GaugeSpec } from '../affect/spec.ts';

/** A line has been heard from `who`. `anger` and `fear` are its `provocation`. */
export interface SpokenTo {
  readonly type: 'spokenTo';
  readonly who: string;
  readonly anger: number;
  readonly fear: number;
}

/** What a line makes its hearer feel, whether that is a speaker, a motorist or a tank. */
export const OFFENCES = (['anger', 'fear'] as const).map((gauge) => ({
  id: gauge === 'anger' ? 'was insulted' : 'was threatened',
  event: 'spokenTo' as const,
  when: (line: SpokenTo) => line[gauge] > 0,
  gauge,
  object: ({ who }: SpokenTo) => who,
  amount: (line: SpokenTo) => line[gauge],
})) satisfies RowFor<SpokenTo, 'spokenTo'>[];

/** What an emotion loses with each line that does not feed it. */
export const COOLING_PER_LINE = 0.1;

const emotion = { combine: 'saturate', decay: linear(COOLING_PER_LINE), decays: 'whenQuiet' } as const;

/** The gauges that a speaker needs in its mind, each about someone. They suit a mind that ticks once a line. */
export const SPEECH_GAUGES: Readonly<Record<'anger' | 'fear' | 'liking' | 'dominance', GaugeSpec>> = Object.freeze({
  anger: Object.freeze({ ...emotion, pad: EMOTIONS.anger }),
  fear: Object.freeze({ ...emotion, pad: EMOTIONS.fear }),
  liking: Object.freeze({ relation: true }),
  dominance: Object.freeze({ relation: true }),
});
