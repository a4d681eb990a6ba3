import { type Pad, padLength } from './mood.ts';

/** The twelve emotions of Ortony's (2003) reduced OCC model. */
export type Emotion = keyof typeof EMOTIONS;

function pad(pleasure: number, arousal: number, dominance: number): Pad {
  return Object.freeze({ pleasure, arousal, dominance });
}

/** Where each emotion pulls the mood. The points of pride, love and hate are ALMA's; the rest are GAMYGDALA's. */
export const EMOTIONS = Object.freeze({
  joy: pad(0.76, 0.48, 0.35),
  hope: pad(0.51, 0.23, 0.14),
  relief: pad(0.29, -0.19, -0.28),
  pride: pad(0.4, 0.3, 0.3),
  gratitude: pad(0.64, 0.16, -0.21),
  love: pad(0.3, 0.1, 0.2),
  distress: pad(-0.61, 0.28, -0.36),
  fear: pad(-0.64, 0.6, -0.43),
  disappointment: pad(-0.61, -0.15, -0.29),
  remorse: pad(-0.57, 0.28, -0.34),
  anger: pad(-0.51, 0.59, 0.25),
  hate: pad(-0.4, -0.2, 0.4),
});

/** An emotion's intensity after Rebelo et al. (2012): the length of its point, over the longest possible. */
export function emotionStrength(emotion: Emotion): number {
  return padLength(EMOTIONS[emotion]) / Math.sqrt(3);
}
