import * as affect from '../../entries/affect.ts';
import * as bot from '../../entries/bot.ts';

/** The modules of ours that a bot may import. */
export const BOT_MODULES: Readonly<Record<string, Readonly<Record<string, unknown>>>> = {
  'affect-arena/bot': bot,
  'affect-arena/affect': affect,
};
