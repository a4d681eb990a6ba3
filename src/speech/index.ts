export { type Attitude, type Couplet, chooseLine, couplets, provocation, type Utterance } from './impoliteness.ts';
export { SPEECH_GAUGES } from './offence.ts';
export { type Line, linesFor, PHRASES, type PhraseBank, type SpeechIntent, wording } from './phrase-bank.ts';
export { expectedRegister, REGISTERS, type Register, type Voice } from './registers.ts';
export { Speaker, type SpeakerSpec } from './speaker.ts';
