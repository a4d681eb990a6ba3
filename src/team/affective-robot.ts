import { type Appraisal, appraise } from '../affect/appraisal.ts';
import type { Mind } from '../affect/mind.ts';
import type { MindSpec } from '../affect/spec.ts';
import type * as api from '../api/index.ts';
import { type Reaction, random, TeamRobot, type Turns } from '../api/index.ts';
import { chatterRandom } from '../api/running.ts';
import { quote } from '../core/input-error.ts';
import { bulletDamage } from '../rules/bullets.ts';
import { type Bulletin, isBulletin } from '../tactics/dispatcher.ts';
import { type Contact, Driver, distanceBetween, type Gun, Radar, type Situation, Tactics } from '../tactics/index.ts';
import { type BattleRow, battleAppraisals, byEvent, checkedTable, withWeights } from './feeling/appraisal.ts';
import { culprit } from './feeling/culprit.ts';
import { Experience } from './feeling/experience.ts';
import { checkGauges, createTankMind, tankMindSpec } from './feeling/gauges.ts';
import type { BattleHappening } from './feeling/happenings.ts';
import { Judge } from './feeling/judge.ts';
import { Marks } from './feeling/marks.ts';
import { MoodEffects } from './feeling/mood-effects.ts';
import { panics } from './feeling/panic.ts';
import type { FeelingTank } from './feeling-tank.ts';
import { type Ballot, blurBallot, type Engagement, honestBallot, type Plan } from './politics/ballot.ts';
import { Council } from './politics/council.ts';
import { scorePlays } from './politics/judgement.ts';
import { appointedPolitics, meritPolitics } from './politics/merit.ts';
import { isAffectiveMessage, type Report } from './politics/messages.ts';
import { amended } from './politics/own-rules.ts';
import { paperPolitics } from './politics/paper.ts';
import type { Politics } from './politics/politics.ts';
import { type AffectiveSettings, affectiveSettings, withoutParameters } from './settings.ts';
import { blankConduct, countBallot, deedsOf } from './story/conduct.ts';
import { EsteemLedger } from './story/esteem-ledger.ts';
import { MindDisplay } from './story/mind-display.ts';
import { type AffectiveNote, esteemNote, markOf, opinionsOf } from './story/notes.ts';
import { Radio } from './story/radio.ts';

const MOURNING_TURNS = 40;

/** Those parts of a tank that work on its mind. */
interface Parts {
  readonly tank: FeelingTank;
  readonly experience: Experience;
  readonly judge: Judge;
  readonly council: Council;
  readonly radio: Radio | null;
}

function shippedPolitics(settings: AffectiveSettings): Politics {
  return { merit: meritPolitics, appointed: appointedPolitics, paper: paperPolitics }[settings.politics](settings);
}

/**
 * A tank with emotions, a mood and esteem for others, which votes with its mates on whom to shoot and how to move
 * (Rebelo et al. 2012). Alone, it decides for itself. To change it, override `mindSpec`, `appraisalTable`,
 * `politics`, `ballot`, `chooseTarget`, `move`, `flee` or `shoot`. An event handler that you override must call `super`.
 */
export class AffectiveRobot extends TeamRobot {
  /** Its member entry's settings, with the defaults filled in. */
  readonly settings: AffectiveSettings = this.remember('affective.settings', () =>
    affectiveSettings(withoutParameters(this.getSettings(), this.constructor)),
  );
  /** Its emotions, mood and esteem. The mind lasts through the battle. */
  readonly mind: Mind = this.remember('affective.mind', () => {
    const identity = { name: this.getName(), personality: this.getPersonality(), mates: this.getTeammates() ?? [] };
    return createTankMind(identity, this.settings, this.mindSpec());
  });
  /** Its tracking, aim and dodging, which are those of `Skirmishers`. */
  readonly tactics: Tactics = new Tactics(this);
  /** What it knows of the other tanks, from its own events and its mates' reports. */
  readonly situation: Situation = this.tactics.situation;
  /** A plain radar control, for a `shoot` of your own. */
  readonly radar: Radar = new Radar(this, this.situation);
  /** Its gun control. */
  readonly gun: Gun = this.tactics.gun;
  /** Plain manoeuvres that dodge nothing, for a `move` of your own. */
  readonly driver: Driver = new Driver(this, this.situation);
  /** The direction of this round's laps, for a `move` that drives them. */
  readonly lapsClockwise: boolean = random() < 0.5;

  readonly #roster = this.getRoster();
  readonly #marks = this.remember('affective.marks', () => new Marks());
  readonly #last = this.remember<{ play: Engagement | null }>('affective.last', () => ({ play: null }));
  readonly #moodEffects = new MoodEffects(this, this.#marks);
  readonly #shunned = new Set<string>();
  readonly #conduct = blankConduct();
  readonly #mindDisplay = this.isWatched() ? new MindDisplay(this) : null;
  readonly #ledger = new EsteemLedger();
  readonly #standardMind: Mind;
  #assembled: Parts | undefined;
  #table: ReadonlyMap<string, readonly BattleRow[]> | undefined;
  #target: Contact | undefined;
  #lastLeader: string | null = null;
  #reportAt = 0;
  #panicking = false;
  #panicTurns = 0;
  #isRoundOver = false;

  constructor() {
    super();
    this.#standardMind = this.mind;
    this.mind.calm(this.settings.moodCarriedOver);
  }

  /** Made at first use, since a subclass's fields, its own `mind` among them, do not exist in the constructor. */
  get #parts(): Parts {
    this.#assembled ??= this.#assemble();
    return this.#assembled;
  }

  #assemble(): Parts {
    const { mind, settings } = this;
    checkGauges(mind);
    if (mind !== this.#standardMind) mind.calm(settings.moodCarriedOver);
    const shipped = shippedPolitics(settings);
    const hasOwnRules = this.politics !== AffectiveRobot.prototype.politics;
    const tank: FeelingTank = {
      name: this.getName(),
      roster: this.#roster,
      mind,
      settings,
      politics: hasOwnRules ? amended(shipped, this.politics(), this.#roster) : shipped,
      feel: (happening) => this.feel(happening),
      broadcast: (message) => this.broadcastMessage(message),
      announce: (note) => this.#note(note),
    };
    // The spreads come last, since V8 gives an object that starts with one a shape of its own, and then runs slowly.
    const council = new Council({
      random,
      isFirstRound: this.getRoundNum() === 0,
      isPanicking: () => this.#panicking,
      knowsAnEnemy: () => this.situation.enemies.length > 0,
      castBallot: () => this.#castBallot(),
      ...tank,
    });
    const leader = (): string | null => council.office.leader;
    const radio =
      settings.radio === 'off'
        ? null
        : new Radio({ random: chatterRandom, time: () => this.getTime(), leader, ...tank });
    return { tank, experience: new Experience(tank), judge: new Judge(tank), council, radio };
  }

  /**
   * What its mind is made from: add emotions and relations to `super.mindSpec()`. Asked once a battle, before a
   * subclass's own fields exist.
   */
  mindSpec(): MindSpec {
    return tankMindSpec({ name: this.getName(), personality: this.getPersonality() }, this.settings);
  }

  /**
   * The rules that it lives by, which the settings `politics` and `votingRule` choose. Asked once a round. Give
   * `{ ...super.politics(), count }` to replace one, and give every member the same.
   */
  politics(): Politics {
    return shippedPolitics(this.settings);
  }

  /** The name of the elected leader. Robocode's team leader, with its extra energy, is always the first member. */
  getLeader(): string | null {
    return this.#assembled?.council.office.leader ?? null;
  }

  /** What the leader last announced; null before the round's first vote. */
  getVerdict(): Plan | null {
    return this.#assembled?.council.verdict ?? null;
  }

  /** What this tank means to do: the verdict, or its own first choice if it strays. */
  getPlan(): Plan | null {
    return this.#assembled?.council.plan ?? null;
  }

  /** In panic it ignores the plan, abstains, runs, and fires whoever is in the way. */
  isPanicking(): boolean {
    return this.#panicking;
  }

  /** Turns since the last bullet or collision that it took, or since the round began. */
  getUnhurtTurns(): number {
    return this.getTime() - this.#parts.experience.hurtAt;
  }

  /**
   * What each happening makes it feel. Asked once a round; add to `super.appraisalTable()`, or filter it.
   * `appraisalWeights` then multiplies the rows by their ids, your own included.
   */
  appraisalTable(): readonly BattleRow[] {
    return battleAppraisals();
  }

  /** Appraises a happening, and says which feelings changed and why. Every happening passes through here. */
  feel(happening: BattleHappening): Appraisal[] {
    this.#table ??= byEvent(withWeights(checkedTable(this.appraisalTable(), this.mind), this.settings));
    const { radio, judge } = this.#parts;
    const mate = 'who' in happening && this.#roster.includes(happening.who) ? happening.who : undefined;
    const before = mate === undefined ? 0 : this.mind.value('esteem', mate);
    const appraisals = appraise(this.mind, this.#table.get(happening.type) ?? [], happening);
    const change = mate === undefined ? 0 : this.mind.value('esteem', mate) - before;
    if (mate !== undefined && change !== 0) {
      this.#ledger.add(mate, appraisals.find(({ object }) => object === mate)?.row ?? happening.type, change);
    }
    if (happening.type === 'shotByEnemy') {
      const { who, damage } = happening;
      this.#marks.add(who, damage, this.mind.value('fear', who) + this.mind.value('anger', who));
    }
    this.#mindDisplay?.felt(appraisals);
    radio?.felt(happening);
    judge.felt(happening);
    return appraisals;
  }

  /** Its scores for each known enemy and each engagement, from 0 to 1 or on a wider scale. Stress adds its noise afterwards. */
  ballot(): Ballot {
    const { mind, situation } = this;
    const plays = scorePlays(mind, situation, this.#moodEffects.fear(), this.#last.play);
    return honestBallot(mind, situation, this.settings, plays);
  }

  /** Whom to shoot at this turn: in panic the nearest enemy, and else the one that the plan and its feelings favour. */
  chooseTarget(): Contact | undefined {
    return this.#panicking ? this.situation.nearestEnemy() : this.#moodEffects.target(this.getPlan()?.target);
  }

  /** This turn's driving orders, when it has a target and is not in panic. Use `set…` calls or `this.driver`. */
  move(engagement: Engagement, target: Contact): void {
    this.#moodEffects.move(engagement, target, this.getUnhurtTurns());
  }

  /** This turn's driving orders in panic. `threat` is the tank it fears most, or else its target. */
  flee(threat: Contact): void {
    this.#moodEffects.flee(threat);
  }

  /** This turn's radar and gun orders. All engagements share them, so that experiments compare affect and not aim. */
  shoot(target: Contact | undefined): void {
    this.gun.holdsFireForMates = !this.#panicking;
    this.tactics.shoot(target);
  }

  override *run(): Turns {
    while (true) {
      this.tactics.update();
      if (this.#isRoundOver) this.#rest();
      else {
        this.#think();
        this.#act();
      }
      this.#mindDisplay?.endTurn(this.#isRoundOver ? undefined : this.#target?.name);
      yield* this.execute();
    }
  }

  override onScannedRobot(event: api.ScannedRobotEvent): Reaction {
    this.tactics.onScannedRobot(event);
    this.#parts.judge.scanned(event, this);
  }

  override onBulletHit(event: api.BulletHitEvent): Reaction {
    this.tactics.onBulletHit(event);
    const victim = this.#roster.includes(event.getName()) ? 'mateDamage' : 'enemyDamage';
    this.#conduct[victim] += bulletDamage(event.getBullet().getPower());
    this.#parts.experience.hit(event.getName(), event.getBullet().getPower(), event.getEnergy());
  }

  override onBulletHitBullet(event: api.BulletHitBulletEvent): Reaction {
    this.tactics.onBulletHitBullet(event);
  }

  override onBulletMissed(event: api.BulletMissedEvent): Reaction {
    this.#parts.experience.missed(event.getBullet().getPower());
  }

  override onHitByBullet(event: api.HitByBulletEvent): Reaction {
    this.tactics.onHitByBullet(event);
    const shooter = culprit(event.getName(), event.getHeadingRadians() + Math.PI, this.situation, this.#roster);
    this.#parts.experience.shot(shooter, event.getPower(), this.getEnergy(), this.getTime());
  }

  // biome-ignore lint/correctness/noUnusedFunctionParameters: editors copy the name into overrides.
  override onHitWall(event: api.HitWallEvent): Reaction {
    this.#parts.experience.hitWall(this.getTime());
  }

  override onHitRobot(event: api.HitRobotEvent): Reaction {
    this.tactics.onHitRobot(event);
    const direction = this.getHeadingRadians() + event.getBearingRadians();
    const other = culprit(event.getName(), direction, this.situation, this.#roster);
    this.#parts.experience.collided(other, event.isMyFault(), this.getTime());
  }

  override onRobotDeath(event: api.RobotDeathEvent): Reaction {
    this.tactics.onRobotDeath(event);
    this.#parts.council.bury(event.getName());
    this.#parts.experience.sawDeath(event.getName());
  }

  override onMessageReceived(event: api.MessageEvent): Reaction {
    const message = event.getMessage();
    if (isBulletin(message)) this.#hearBulletin(message, event.getSender());
    if (!isAffectiveMessage(message)) return;
    if (message.kind === 'affective/report') this.#hear(message, event.getSender());
    else if (message.kind === 'affective/line') this.#parts.radio?.hear(message, event.getSender());
    else if (!this.#isRoundOver) this.#parts.council.hear(message, event.getSender(), this.getTime());
  }

  // biome-ignore lint/correctness/noUnusedFunctionParameters: editors copy the name into overrides.
  override onWin(event: api.WinEvent): Reaction {
    this.feel({ type: 'won' });
    this.#endRound(false);
  }

  // biome-ignore lint/correctness/noUnusedFunctionParameters: editors copy the name into overrides.
  override onDeath(event: api.DeathEvent): Reaction {
    this.feel({ type: 'died' });
    // The dead get no more turns, so without these a death could never weigh on the next round's mood.
    for (let turn = 0; turn < MOURNING_TURNS; turn++) this.mind.tick();
    this.#endRound(true);
    this.#mindDisplay?.endTurn(undefined);
  }

  #think(): void {
    const time = this.getTime();
    this.#parts.experience.reflect(time, this.situation, this.#target);
    this.#parts.council.step(time);
    if (this.getLeader() !== this.#lastLeader) this.#noteEsteem();
    this.mind.tick();
    this.#setPanic(panics(this.mind, this.#panicking, this.settings));
    if (this.#panicking) this.#panicTurns++;
    if (time >= this.#reportAt && this.#roster.length > 1) this.#report(time);
  }

  #act(): void {
    const target = checkedTarget(this.chooseTarget());
    this.#target = target;
    if (target === undefined) this.driver.search();
    else if (this.#panicking) refuseTurns('flee', this.flee(this.#moodEffects.mostFeared() ?? target));
    else refuseTurns('move', this.move(this.getPlan()?.engagement ?? 'defensive', target));
    refuseTurns('shoot', this.shoot(target));
    if (target !== undefined) this.#countTurn(target);
  }

  #countTurn(target: Contact): void {
    this.#conduct.turns++;
    this.#conduct.range += distanceBetween(this.situation.self, target);
    const verdict = this.getVerdict();
    if (verdict === null || this.gun.lastShot?.time !== this.situation.time) return;
    const deeds = deedsOf(this.#conduct, this.mind);
    deeds.shots++;
    if (target.name === verdict.target) deeds.loyalShots++;
  }

  #rest(): void {
    this.mind.tick();
    this.driver.stop();
  }

  #castBallot(): Ballot {
    this.#last.play = this.getPlan()?.engagement ?? this.#last.play;
    const clear = this.ballot();
    const { ballotNoise, attackBias, lapBias } = this.settings;
    const cast = blurBallot(clear, ballotNoise * this.mind.stress, random, {
      opportunistic: attackBias,
      tactical: lapBias,
    });
    countBallot(deedsOf(this.#conduct, this.mind), clear, cast);
    return cast;
  }

  #setPanic(on: boolean): void {
    if (on === this.#panicking) return;
    this.#panicking = on;
    this.#note({ kind: 'panic', on, fears: this.#moodEffects.mostFeared()?.name ?? null });
  }

  #report(time: number): void {
    const { mind } = this;
    const { kind, sender, target, enemies } = this.situation.report();
    const situation = { kind, sender, target, enemies: this.tactics.dispatcher?.isOnAir ? [] : enemies };
    const shots = this.#parts.experience.takeShots();
    const feeling = mind.strongestFeeling() ?? null;
    const object = mind.strongestObject('fear');
    const fear = object === undefined ? null : { gauge: 'fear', object, value: mind.level('fear') };
    const { office } = this.#parts.council;
    const standing = office.standing();
    const report: Report = { kind: 'affective/report', situation, shots, mood: mind.mood, feeling, fear, standing };
    this.broadcastMessage(report);
    office.enrol(this.getName(), situation.sender.energy, standing);
    this.#reportAt = time + this.settings.reportTurns;
  }

  /** An outcast's sightings are still checked, so that it can clear its name, but they are not believed. */
  #hearBulletin(bulletin: Bulletin, sender: string): void {
    const isShunned = this.#shunned.size > 0 && this.#shunned.has(sender);
    this.tactics.dispatcher?.hear(isShunned ? { ...bulletin, enemies: [] } : bulletin);
    this.#parts.judge.heard(bulletin.enemies, sender, this.getTime());
  }

  #shun(who: string): void {
    this.#shunned.add(who);
    this.#moodEffects.shun(who);
    this.tactics.lookout.doWithout(who);
    this.#note({ kind: 'shun', who, esteem: this.mind.value('esteem', who) });
  }

  #hear(report: Report, sender: string): void {
    const { situation, shots, feeling } = report;
    const { tank } = this.#parts;
    if (!this.#isRoundOver && !this.#shunned.has(sender) && tank.politics.shun(tank, sender)) this.#shun(sender);
    const isBelieved = !this.#shunned.has(sender);
    this.#parts.radio?.hear(report, sender);
    this.situation.hear(isBelieved ? situation : { ...situation, enemies: [] });
    if (isBelieved) this.#moodEffects.hear(sender, report.fear);
    this.#parts.council.office.enrol(sender, situation.sender.energy, report.standing);
    this.#parts.judge.heard(situation.enemies, sender, this.getTime());
    this.#parts.experience.heardOf(shots, sender, this.getTime());
    if (isBelieved && feeling !== null) this.mind.catchFeeling(feeling, sender);
  }

  #endRound(died: boolean): void {
    if (this.#isRoundOver) return;
    this.#isRoundOver = true;
    this.#last.play = this.getPlan()?.engagement ?? this.#last.play;
    this.#setPanic(false);
    this.#noteEsteem();
    const { mood } = this.mind;
    const esteem = { opinions: opinionsOf(this.mind, this.#roster), restingEsteem: this.settings.enemyEsteem };
    this.#note({ kind: 'reckoning', died, mood, panicTurns: this.#panicTurns, ...esteem, conduct: this.#conduct });
  }

  #noteEsteem(): void {
    this.#lastLeader = this.getLeader();
    const changes = this.#ledger.take();
    if (changes.length > 0) this.#note(esteemNote(changes));
  }

  #note(note: AffectiveNote): void {
    if (note.kind === 'following') {
      const deeds = deedsOf(this.#conduct, this.mind);
      deeds.verdicts++;
      if (note.follows) deeds.followed++;
      if (!note.strays) this.#parts.judge.follows(this.getLeader() as string);
    }
    const mark = markOf(note);
    this.announce(mark === undefined ? { ...note } : { ...note, mark });
    this.#parts.radio?.noted(note);
  }
}

/** A plan names its target, so it is easy to return that name. The tank would then steer and aim by NaN. */
function checkedTarget(target: Contact | undefined): Contact | undefined {
  if (target === undefined || typeof target?.x === 'number') return target;
  throw new TypeError(
    `chooseTarget gave ${quote(target)}, but it must give one of this.situation.enemies, or undefined.`,
  );
}

/** An override that is a generator would never run. */
function refuseTurns(method: string, returned: unknown): void {
  if (typeof returned !== 'object' || returned === null || !('next' in returned)) return;
  throw new TypeError(
    `${method} gives one turn's orders and cannot block. Drop its \`*\`, and use set… calls such as setAhead.`,
  );
}
