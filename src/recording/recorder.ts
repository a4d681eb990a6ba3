import type { TankDisplay } from '../api/tank-context.ts';
import { isRoundOver } from '../engine/round-end.ts';
import type { Shell } from '../engine/shell.ts';
import type { World } from '../engine/world.ts';
import type { BattleResult } from '../spec/outcome.ts';
import { ChunkWriter, roundedTo } from './chunk-writer.ts';
import type { Incident, RecordingHeader } from './frame.ts';
import { concatenate, MAX_RECORDING_BYTES, PREAMBLE, packSection, SectionKind } from './sections.ts';

/** No more turns are recorded past this, which leaves room for a last chunk and the ending. */
export const RECORDING_FULL_BYTES = MAX_RECORDING_BYTES - 16 * 1024 * 1024;
/** The ending lists no more faults than this; all are among the incidents. */
const MOST_FAULTS = 10_000;

/** Watches a world and writes its recording, in pieces that each end with a whole section. */
export class Recorder {
  private chunk: ChunkWriter | null = null;
  private incidents: Incident[] = [];
  private readonly wereAlive: boolean[] = [];
  private bytesLeft: number;

  constructor(
    private readonly world: World,
    private readonly displays: readonly TankDisplay[],
    header: RecordingHeader,
    private readonly write: (piece: Uint8Array) => void,
    isEndless = false,
  ) {
    this.bytesLeft = isEndless ? Number.POSITIVE_INFINITY : RECORDING_FULL_BYTES;
    world.shellWatcher = {
      fired: (shell) => this.add({ kind: 'shot', ...impactOf(shell) }),
      stopped: (shell, by) => {
        if (typeof by === 'string') this.add({ kind: by, ...impactOf(shell) });
        else this.add({ kind: 'hit', ...impactOf(shell), victim: by.index });
      },
    };
    this.emit([PREAMBLE, packSection(SectionKind.header, JSON.stringify(header))]);
  }

  /** Adds to the turn that is being played. */
  add(incident: Incident): void {
    this.incidents.push(incident);
  }

  endTurn(): void {
    const { world } = this;
    for (const { index: tank, alive, state } of world.tanks) {
      if (state === 'HIT_WALL') this.add({ kind: 'wall', tank });
      if (state === 'HIT_ROBOT') this.add({ kind: 'ram', tank });
      if (!alive && this.wereAlive[tank]) this.add({ kind: 'death', tank });
      this.wereAlive[tank] = alive;
    }
    const incidents = this.incidents;
    if (incidents.length > 0) this.incidents = [];
    if (this.bytesLeft < 0) return;
    this.chunk ??= new ChunkWriter(world);
    this.chunk.addTurn(world, this.displays, incidents);
    if (!this.chunk.isFull && !isRoundOver(world)) return;
    this.emit(this.chunk.pack());
    this.chunk = null;
  }

  endBattle(result: BattleResult): void {
    const ending = { ...result, faults: result.faults.slice(0, MOST_FAULTS) };
    this.emit([packSection(SectionKind.ending, JSON.stringify(ending))]);
  }

  private emit(sections: readonly Uint8Array[]): void {
    const piece = concatenate(sections);
    this.bytesLeft -= piece.length;
    this.write(piece);
  }
}

function impactOf({ owner, x, y, power }: Shell): { tank: number; x: number; y: number; power: number } {
  return { tank: owner.index, x: Math.round(x), y: Math.round(y), power: roundedTo(power, 100) };
}
