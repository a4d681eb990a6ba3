// The Intelligent Driver Model (Treiber, Hennecke & Helbing 2000). The speed limit is Krueger et al.'s; the rest is ours.

/** In metres. */
export const CAR_LENGTH = 5;

const SPEED_LIMIT = 50 / 3.6;
const ACCELERATION = 2;
const BRAKING = 2;
const HEADWAY_SECONDS = 1.5;
const STANDING_GAP = 2;
const CLOSING_SCALE = 2 * Math.sqrt(ACCELERATION * BRAKING);

/** In m/s², `gap` metres behind the rear bumper of something moving at `speedAhead`. An open road is an infinite gap. */
export function acceleration(speed: number, gap: number, speedAhead: number): number {
  const wantedGap =
    STANDING_GAP + Math.max(0, speed * HEADWAY_SECONDS + (speed * (speed - speedAhead)) / CLOSING_SCALE);
  const crowding = wantedGap / gap;
  const paceSquared = (speed * speed) / (SPEED_LIMIT * SPEED_LIMIT);
  return ACCELERATION * (1 - paceSquared * paceSquared - crowding * crowding);
}
