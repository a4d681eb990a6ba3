import { type Appraisal, appraise } from '../affect/appraisal.ts';
import type { Mind } from '../affect/mind.ts';
import {
  type BulletHitEvent,
  type BulletMissedEvent,
  type DeathEvent,
  type HitByBulletEvent,
  type HitRobotEvent,
  type HitWallEvent,
  type MessageEvent,
  type Reaction,
  type RobotDeathEvent,
  random,
  type ScannedRobotEvent,
  TeamRobot,
  type Turns,
  type WinEvent,
} from '../api/index.ts';
import { chatterRandom } from '../api/running.ts';
import { type Contact, Driver, Gun, Radar, Situation } from '../tactics/index.ts';
import { type BattleRow, battleAppraisals, checkedTable } from './appraisal.ts';
import { type Ballot, blurBallot, type Engagement, honestBallot, type Plan } from './ballot.ts';
import { Council } from './council.ts';
import { culprit } from './culprit.ts';
import { driveEngagement } from './engagements.ts';
import { Experience } from './experience.ts';
import { createTankMind } from './gauges.ts';
import type { BattleHappening } from './happenings.ts';
import { isAffectiveMessage, type Report } from './messages.ts';
import { type AffectiveNote, reckoning } from './notes.ts';
import { panics } from './panic.ts';
import { Radio } from './radio.ts';
import { type AffectiveSettings, affectiveSettings } from './settings.ts';
import { Showcase } from './showcase.ts';

const MOURNING_TURNS = 40;

/**
 * A tank with emotions, a mood and esteem for others, which votes with its mates on whom to shoot and how to move
 * (Rebelo et al. 2012). Alone, it decides for itself. To change it, override `appraisalTable`, `ballot`,
 * `chooseTarget`, `move`, `flee` or `shoot`. An event handler that you override must call `super`.
 */
export class AffectiveRobot extends TeamRobot {
  /** Its member entry's settings, with the defaults filled in. */
  readonly settings: AffectiveSettings = this.remember('affective.settings', () =>
    affectiveSettings(this.getSettings()),
  );
  /** Its emotions, mood and esteem. The mind lasts through the battle. */
  readonly mind: Mind = this.remember('affective.mind', () => {
    const identity = { name: this.getName(), personality: this.getPersonality(), mates: this.getTeammates() ?? [] };
    return createTankMind(identity, this.settings);
  });
  /** What it knows of the other tanks, from its own events and its mates' reports. */
  readonly situation: Situation = new Situation(this);
  /** Its radar control. */
  readonly radar: Radar = new Radar(this, this.situation);
  /** Its gun control. */
  readonly gun: Gun = new Gun(this, this.situation);
  /** Its manoeuvres. */
  readonly driver: Driver = new Driver(this, this.situation);

  readonly #roster = this.getRoster();
  readonly #clockwise = random() < 0.5;
  readonly #showcase = this.isWatched() ? new Showcase(this) : null;
  readonly #experience: Experience;
  readonly #council: Council;
  readonly #radio: Radio | null = null;
  #table: readonly BattleRow[] | undefined;
  #target: Contact | undefined;
  #reportAt = 0;
  #panicking = false;
  #panicTurns = 0;
  #isRoundOver = false;

  constructor() {
    super();
    const { mind, settings } = this;
    mind.calm(settings.moodCarriedOver);
    const feel = (happening: BattleHappening): unknown => this.feel(happening);
    const subject = { name: this.getName(), roster: this.#roster, mind, settings, feel };
    this.#experience = new Experience(subject);
    this.#council = new Council({
      ...subject,
      random,
      isPanicking: () => this.#panicking,
      knowsAnEnemy: () => this.situation.enemies.length > 0,
      castBallot: () => blurBallot(this.ballot(), settings.ballotNoise * mind.stress, random),
      broadcast: (message) => this.broadcastMessage(message),
      announce: (note) => this.#note(note),
    });
    if (settings.radio === 'off') return;
    this.#radio = new Radio({
      ...subject,
      random: chatterRandom,
      time: () => this.getTime(),
      leader: () => this.#council.leader,
      broadcast: (message) => this.broadcastMessage(message),
      announce: (note) => this.#note(note),
    });
  }

  /** The name of the elected leader. Robocode's team leader, with its extra energy, is always the first member. */
  getLeader(): string | null {
    return this.#council.leader;
  }

  /** What the leader last announced; null before the round's first vote. */
  getVerdict(): Plan | null {
    return this.#council.verdict;
  }

  /** What this tank means to do: the verdict, or its own first choice if it strays. */
  getPlan(): Plan | null {
    return this.#council.plan;
  }

  /** In panic it ignores the plan, abstains, runs, and fires whoever is in the way. */
  isPanicking(): boolean {
    return this.#panicking;
  }

  /** What each happening makes it feel. Asked once a round; add to `super.appraisalTable()`, or filter it. */
  appraisalTable(): readonly BattleRow[] {
    return this.remember('affective.table', () => battleAppraisals(this.settings));
  }

  /** Appraises a happening, and says which feelings changed and why. Every happening passes through here. */
  feel(happening: BattleHappening): Appraisal[] {
    this.#table ??= checkedTable(this.appraisalTable());
    const appraisals = appraise(this.mind, this.#table, happening);
    this.#showcase?.felt(appraisals);
    this.#radio?.felt(happening);
    return appraisals;
  }

  /** Its scores, from 0 to 1, for each known enemy and each engagement. Stress adds its noise afterwards. */
  ballot(): Ballot {
    return honestBallot(this.mind, this.situation);
  }

  /** Whom to shoot at this turn: the plan's target, or the nearest enemy in panic or for want of one. */
  chooseTarget(): Contact | undefined {
    const planned = this.#panicking ? null : this.getPlan()?.target;
    return (planned ? this.situation.find(planned) : undefined) ?? this.situation.nearestEnemy();
  }

  /** This turn's driving orders, when it has a target and is not in panic. Use `set…` calls or `this.driver`. */
  move(engagement: Engagement, target: Contact): void {
    const { driver, situation, settings } = this;
    const unhurtTurns = this.getTime() - this.#experience.hurtAt;
    driveEngagement(engagement, target, { driver, situation, settings, unhurtTurns, clockwise: this.#clockwise });
  }

  /** This turn's driving orders in panic. `threat` is the tank it fears most, or else its target. */
  flee(threat: Contact): void {
    this.driver.flee(threat);
  }

  /** This turn's radar and gun orders. All engagements share them, so that experiments compare affect and not aim. */
  shoot(target: Contact | undefined): void {
    this.gun.holdsFireForMates = !this.#panicking;
    this.gun.engage(target);
    this.radar.watch(target);
  }

  override *run(): Turns {
    while (true) {
      this.situation.update();
      if (this.#isRoundOver) this.#rest();
      else {
        this.#think();
        this.#act();
      }
      this.#showcase?.endTurn(this.#isRoundOver ? undefined : this.#target?.name);
      yield* this.execute();
    }
  }

  override onScannedRobot(event: ScannedRobotEvent): Reaction {
    this.situation.onScannedRobot(event);
  }

  override onBulletHit(event: BulletHitEvent): Reaction {
    this.situation.onBulletHit(event);
    this.#experience.hit(event.getName(), event.getBullet().getPower(), event.getEnergy());
  }

  override onBulletMissed(event: BulletMissedEvent): Reaction {
    this.#experience.missed(event.getBullet().getPower());
  }

  override onHitByBullet(event: HitByBulletEvent): Reaction {
    const shooter = culprit(event.getName(), event.getHeadingRadians() + Math.PI, this.situation, this.#roster);
    this.#experience.shot(shooter, event.getPower(), this.getEnergy(), this.getTime());
  }

  // biome-ignore lint/correctness/noUnusedFunctionParameters: editors copy the name into overrides.
  override onHitWall(event: HitWallEvent): Reaction {
    this.#experience.hitWall(this.getTime());
  }

  override onHitRobot(event: HitRobotEvent): Reaction {
    const direction = this.getHeadingRadians() + event.getBearingRadians();
    const other = culprit(event.getName(), direction, this.situation, this.#roster);
    this.#experience.collided(other, event.isMyFault(), this.getTime());
  }

  override onRobotDeath(event: RobotDeathEvent): Reaction {
    this.situation.onRobotDeath(event);
    this.#council.bury(event.getName());
    this.#experience.sawDeath(event.getName());
  }

  override onMessageReceived(event: MessageEvent): Reaction {
    const message = event.getMessage();
    if (!isAffectiveMessage(message)) return;
    if (message.kind === 'affective/report') this.#hear(message, event.getSender());
    else if (message.kind === 'affective/line') this.#radio?.hear(message, event.getSender());
    else if (!this.#isRoundOver) this.#council.hear(message, event.getSender(), this.getTime());
  }

  // biome-ignore lint/correctness/noUnusedFunctionParameters: editors copy the name into overrides.
  override onWin(event: WinEvent): Reaction {
    this.feel({ type: 'won' });
    this.#endRound(false);
  }

  // biome-ignore lint/correctness/noUnusedFunctionParameters: editors copy the name into overrides.
  override onDeath(event: DeathEvent): Reaction {
    this.feel({ type: 'died' });
    // The dead get no more turns, so without these a death could never weigh on the next round's mood.
    for (let turn = 0; turn < MOURNING_TURNS; turn++) this.mind.tick();
    this.#endRound(true);
    this.#showcase?.endTurn(undefined);
  }

  #think(): void {
    const time = this.getTime();
    this.#experience.reflect(time, this.situation, this.#target);
    this.#council.step(time);
    this.mind.tick();
    this.#setPanic(panics(this.mind, this.#panicking, this.settings));
    if (this.#panicking) this.#panicTurns++;
    if (time >= this.#reportAt && this.#roster.length > 1) this.#report(time);
  }

  #act(): void {
    const target = this.chooseTarget();
    this.#target = target;
    if (target === undefined) this.driver.search();
    else if (this.#panicking) refuseTurns('flee', this.flee(this.#mostFeared() ?? target));
    else refuseTurns('move', this.move(this.getPlan()?.engagement ?? 'defensive', target));
    refuseTurns('shoot', this.shoot(target));
  }

  #rest(): void {
    this.mind.tick();
    this.driver.stop();
  }

  #mostFeared(): Contact | undefined {
    const name = this.mind.strongestObject('fear');
    return name === undefined ? undefined : this.situation.find(name);
  }

  #setPanic(on: boolean): void {
    if (on === this.#panicking) return;
    this.#panicking = on;
    this.#note({ kind: 'panic', on, fears: this.#mostFeared()?.name ?? null });
  }

  #report(time: number): void {
    const { mind } = this;
    const situation = this.situation.report();
    const shots = this.#experience.takeShots();
    const feeling = mind.strongestFeeling() ?? null;
    this.broadcastMessage({ kind: 'affective/report', situation, shots, mood: mind.mood, feeling } satisfies Report);
    this.#council.enrol(this.getName(), situation.sender.energy);
    this.#reportAt = time + this.settings.reportTurns;
  }

  #hear(report: Report, sender: string): void {
    const { situation, shots, feeling } = report;
    this.#radio?.hear(report, sender);
    this.situation.hear(situation);
    this.#council.enrol(sender, situation.sender.energy);
    this.#experience.heardOf(shots, sender, this.getTime());
    if (feeling !== null) this.mind.catchFeeling(feeling, sender);
  }

  #endRound(died: boolean): void {
    if (this.#isRoundOver) return;
    this.#isRoundOver = true;
    this.#setPanic(false);
    this.#note(reckoning(this.mind, this.#roster, died, this.#panicTurns));
  }

  #note(note: AffectiveNote): void {
    const mark = note.kind === 'referendum' ? 'vote' : note.kind === 'panic' && note.on ? 'panic' : undefined;
    this.announce(mark === undefined ? { ...note } : { ...note, mark });
    this.#radio?.noted(note);
  }
}

/** An override that is a generator would never run. */
function refuseTurns(method: string, returned: unknown): void {
  if (typeof returned !== 'object' || returned === null || !('next' in returned)) return;
  throw new TypeError(
    `${method} gives one turn's orders and cannot block. Drop its \`*\`, and use set… calls such as setAhead.`,
  );
}
