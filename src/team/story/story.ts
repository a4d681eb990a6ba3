import { Chronicle } from './chronicle.ts';
import { narrate } from './narration.ts';
import { storyNoteSchema } from './story-note.ts';
import type { Moment, TeamSummary } from './summary.ts';

/** A note as `runBattle` hands it to `onNote`. */
export interface StoryEntry extends Moment {
  readonly bot: string;
  readonly fullName?: string;
  readonly contestant: string;
  readonly note: unknown;
}

/** Collects a battle's notes and tells what the affective tanks went through. Its size does not grow with the rounds. */
export class Story {
  readonly #chronicles = new Map<string, Chronicle>();

  /** Takes in one note. Those of other kinds, and malformed ones, are skipped. */
  add({ round, turn, bot, fullName = bot, contestant, note }: StoryEntry): void {
    const parsed = storyNoteSchema.safeParse(note);
    if (!parsed.success) return;
    const chronicle = this.#chronicles.get(contestant) ?? new Chronicle();
    this.#chronicles.set(contestant, chronicle);
    chronicle.add(fullName, parsed.data, { round, turn });
  }

  /** Plain JSON for each contestant that had anything to tell. */
  summary(): TeamSummary[] {
    return [...this.#chronicles].map(([name, chronicle]) => chronicle.summary(name));
  }

  /** About fifteen lines of text for each such contestant, with an empty line between two. */
  lines(): string[] {
    return this.summary().flatMap((team, index) => (index === 0 ? narrate(team) : ['', ...narrate(team)]));
  }
}
