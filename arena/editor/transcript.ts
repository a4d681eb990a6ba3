import type { Recording, TimedIncident } from 'affect-arena';
import { splitPlace } from './place.ts';

export type LogIncident = Extract<TimedIncident, { kind: 'log' }>;
export type FaultIncident = Extract<TimedIncident, { kind: 'fault' }>;

const LINES_SHOWN = 200;
/** After a jump, reading further back than this would make seeking slow. */
const TURNS_READ_BACK = 3000;
const FAULTS_READ = 100;

/** One tank's latest lines in a round. While the battle plays forwards, it reads only the new turns. */
export class Transcript {
  private lines: readonly LogIncident[] = [];
  private readTo = 0;

  constructor(
    private readonly recording: Recording,
    private readonly tank: number,
  ) {}

  /** Up to and including the frame `index`, which is in `round`. It is the same array for as long as nothing is new. */
  upTo(index: number, round: number): readonly LogIncident[] {
    const earliest = Math.max(this.recording.roundStart(round) ?? 0, index - TURNS_READ_BACK);
    if (this.readTo <= earliest || this.readTo > index + 1) {
      this.lines = [];
      this.readTo = earliest;
    }
    const fresh = this.recording
      .incidents(this.readTo, index + 1)
      .filter((incident) => incident.kind === 'log')
      .filter(({ tank }) => tank === this.tank);
    if (fresh.length > 0) this.lines = [...this.lines, ...fresh].slice(-LINES_SHOWN);
    this.readTo = index + 1;
    return this.lines;
  }
}

/** Faults in one place are one fault, though their messages may hold different values. */
const identityOf = ({ fault }: FaultIncident): string =>
  JSON.stringify(splitPlace(fault.message).place ?? fault.message);

/** The first time that each fault happened, also ahead of the playhead, so that an author need not wait for it. */
export class FaultList {
  private faults: readonly FaultIncident[] = [];
  private readonly known = new Set<string>();
  private lastRead = -1;
  private turnsRead = 0;

  constructor(private readonly recording: Recording) {}

  /** It is the same array for as long as nothing is new. */
  soFar(): readonly FaultIncident[] {
    for (const { kind, index } of this.recording.marks) {
      if (kind !== 'fault' || index <= this.lastRead || this.turnsRead === FAULTS_READ) continue;
      this.lastRead = index;
      this.turnsRead++;
      for (const incident of this.recording.incidents(index, index + 1)) {
        if (incident.kind !== 'fault' || this.known.has(identityOf(incident))) continue;
        this.known.add(identityOf(incident));
        this.faults = [...this.faults, incident];
      }
    }
    return this.faults;
  }
}
