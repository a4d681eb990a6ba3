import * as affect from '../affect/index.ts';
import * as bot from './bot-api.ts';

/** The modules of ours that a bot may import. */
export const BOT_MODULES: Readonly<Record<string, Readonly<Record<string, unknown>>>> = {
  'affect-arena/bot': bot,
  'affect-arena/affect': affect,
};
