import { clamp } from '../../core/maths.ts';
import type { Random } from '../../core/random.ts';
import { chooseLine, couplets, provocation } from '../../speech/impoliteness.ts';
import { type Line, linesFor, type SpeechIntent, wording } from '../../speech/phrase-bank.ts';
import { expectedRegister, naturalRegister, REGISTERS, type Voice } from '../../speech/registers.ts';
import type { BattleHappening } from '../feeling/happenings.ts';
import type { FeelingTank } from '../feeling-tank.ts';
import type { RadioMessage, Report } from '../politics/messages.ts';
import type { AffectiveNote } from './notes.ts';

/** What a radio needs of its tank. */
export interface RadioContext extends FeelingTank {
  /** Not the stream that the tank fights with. */
  readonly random: Random;
  time(): number;
  leader(): string | null;
}

/**
 * One tank's chatter in a round: what befalls it gives the occasion, and its feelings give the words (Campano &
 * Sabouret 2009). Nothing runs between occasions. Only in `affective` mode is anything sent, since even an unread
 * message takes room in a mate's event queue and could change the battle.
 */
export class Radio {
  readonly #tank: RadioContext;
  readonly #voice: Voice;
  /** The dominance in each living mate's last reported mood. */
  readonly #mates = new Map<string, number>();
  readonly #dead = new Set<string>();
  readonly #lines = new Map<SpeechIntent, readonly Line[]>();
  #silentUntil = 0;

  constructor(tank: RadioContext) {
    this.#tank = tank;
    this.#voice = { natural: naturalRegister(tank.mind.personality), mastered: REGISTERS };
  }

  /** Call it after the happening has been felt, so that the words show it. */
  felt(happening: BattleHappening): void {
    switch (happening.type) {
      case 'shotByMate':
        this.#say('complain', happening.who);
        break;
      case 'rammed':
        if (!happening.byEnemy) this.#say('complain', happening.who);
        break;
      case 'hitMate':
      case 'rammedMate':
        this.#say('apologise', happening.who);
        break;
      case 'mateHitEnemy':
        if (happening.killed) this.#say('thank', happening.who);
        break;
      case 'mateDied':
        this.#dead.add(happening.who);
        this.#mates.delete(happening.who);
    }
  }

  /** The tank has announced this. */
  noted(note: AffectiveNote): void {
    if (note.kind === 'referendum') this.#say('order', this.#mateEsteemed(-1), note.verdict.target ?? undefined);
    else if (note.kind === 'following' && note.strays) this.#say('refuse', this.#tank.leader());
    else if (note.kind === 'panic' && note.on) this.#say('call for help', this.#mateEsteemed(1));
  }

  /** Takes in a mate's report or line. */
  hear(message: Report | RadioMessage, sender: string): void {
    const tank = this.#tank;
    if (message.kind === 'affective/report') {
      if (!this.#dead.has(sender)) this.#mates.set(sender, message.mood.dominance);
    } else if (message.to === tank.name && tank.settings.radio === 'affective') {
      const liking = tank.mind.value('esteem', sender);
      tank.feel({ type: 'spokenTo', who: sender, ...provocation(message.line, message.expected, liking) });
    }
  }

  /** The living mate esteemed most (1) or least (-1). */
  #mateEsteemed(sign: 1 | -1): string | null {
    const regard = (name: string): number => sign * this.#tank.mind.value('esteem', name);
    let found: string | null = null;
    for (const mate of this.#mates.keys()) if (found === null || regard(mate) > regard(found)) found = mate;
    return found;
  }

  #say(intent: SpeechIntent, to: string | null, target?: string): void {
    const tank = this.#tank;
    const { name, mind, settings } = tank;
    const time = tank.time();
    if (time < this.#silentUntil || to === null || to === name || this.#dead.has(to)) return;
    this.#silentUntil = time + settings.radioTurns;

    const leader = tank.leader();
    const expected = expectedRegister(this.#voice, to === leader ? 'consultative' : undefined);
    const seniority = Number(name === leader) - Number(to === leader);
    const wanted = couplets(this.#voice, {
      expected,
      anger: mind.value('anger', to),
      fear: mind.level('fear'),
      agreeableness: mind.personality.agreeableness,
      dominance: clamp(0.5 * (mind.mood.dominance - (this.#mates.get(to) ?? 0) + seniority), -1, 1),
    });
    const line = chooseLine(this.#linesFor(intent), wanted, tank.random) as Line;
    const { register, anger, fear } = line;
    tank.announce({ kind: 'radio', to, text: wording(line, to, target), intent, register, anger });
    if (settings.radio !== 'affective') return;
    tank.broadcast({ kind: 'affective/line', to, line: { register, anger, fear }, expected });
  }

  #linesFor(intent: SpeechIntent): readonly Line[] {
    const lines = this.#lines.get(intent) ?? linesFor(intent, this.#tank.settings.phrases ?? []);
    this.#lines.set(intent, lines);
    return lines;
  }
}
