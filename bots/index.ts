import { AffectiveRobot, type CatalogueEntry } from 'affect-arena/bot';
import { AffectiveTeam, FrozenTeam, HotheadTeam, NervousTeam, PaperTeam, StoicTeam } from './affective/index.ts';
import Alien from './samples/alien.ts';
import BorderGuard from './samples/border-guard.ts';
import Corners from './samples/corners.ts';
import Crazy from './samples/crazy.ts';
import Fire from './samples/fire.ts';
import Interactive from './samples/interactive.ts';
import MasterAndSlave from './samples/master-and-slave.ts';
import MyFirstDroid from './samples/my-first-droid.ts';
import MyFirstJuniorRobot from './samples/my-first-junior-robot.ts';
import MyFirstLeader from './samples/my-first-leader.ts';
import MyFirstRobot from './samples/my-first-robot.ts';
import MyFirstTeam from './samples/my-first-team.ts';
import PaintingRobot from './samples/painting-robot.ts';
import RamFire from './samples/ram-fire.ts';
import SittingDuck from './samples/sitting-duck.ts';
import SpinBot from './samples/spin-bot.ts';
import Target from './samples/target.ts';
import TrackFire from './samples/track-fire.ts';
import Tracker from './samples/tracker.ts';
import VelociRobot from './samples/veloci-robot.ts';
import Walls from './samples/walls.ts';
import Skirmishers from './strong/skirmishers.ts';
import Surfer from './strong/surfer.ts';
import AceTeam from './trials/ace-team.ts';
import BadLeaderTeam from './trials/bad-leader-team.ts';
import DiceTeam from './trials/dice-team.ts';
import Shifters from './trials/shifters.ts';
import TurncoatTeam from './trials/turncoat-team.ts';

export {
  AceTeam,
  AffectiveTeam,
  Alien,
  BadLeaderTeam,
  BorderGuard,
  Corners,
  Crazy,
  DiceTeam,
  Fire,
  FrozenTeam,
  HotheadTeam,
  Interactive,
  MasterAndSlave,
  MyFirstDroid,
  MyFirstJuniorRobot,
  MyFirstLeader,
  MyFirstRobot,
  MyFirstTeam,
  NervousTeam,
  PaintingRobot,
  PaperTeam,
  RamFire,
  Shifters,
  SittingDuck,
  Skirmishers,
  SpinBot,
  StoicTeam,
  Surfer,
  Target,
  Tracker,
  TrackFire,
  TurncoatTeam,
  VelociRobot,
  Walls,
};

/** Every bundled bot and team, in the order `affect-arena list` shows them. Aliases are Robocode's full names. */
export const catalogue: readonly CatalogueEntry[] = [
  { name: 'SittingDuck', aliases: ['sample.SittingDuck'], description: 'Never moves or fires', entrant: SittingDuck },
  {
    name: 'Target',
    aliases: ['sample.Target'],
    description: 'Never fires; moves on when it has been hurt',
    entrant: Target,
  },
  {
    name: 'MyFirstRobot',
    aliases: ['sample.MyFirstRobot'],
    description: 'Paces back and forth, firing at what it sees',
    entrant: MyFirstRobot,
  },
  {
    name: 'Walls',
    aliases: ['sample.Walls'],
    description: 'Laps the walls with its gun pointing inward',
    entrant: Walls,
  },
  { name: 'SpinBot', aliases: ['sample.SpinBot'], description: 'Drives in circles and fires hard', entrant: SpinBot },
  { name: 'Crazy', aliases: ['sample.Crazy'], description: 'Swerves about at full speed', entrant: Crazy },
  {
    name: 'Tracker',
    aliases: ['sample.Tracker'],
    description: 'Follows one enemy and fires from close by',
    entrant: Tracker,
  },
  {
    name: 'TrackFire',
    aliases: ['sample.TrackFire'],
    description: 'A turret that follows an enemy with its gun',
    entrant: TrackFire,
  },
  { name: 'RamFire', aliases: ['sample.RamFire'], description: 'Charges, and kills by ramming', entrant: RamFire },
  { name: 'Fire', aliases: ['sample.Fire'], description: 'Sits and fires; dodges when hit', entrant: Fire },
  { name: 'Corners', aliases: ['sample.Corners'], description: 'Sweeps the field from a corner', entrant: Corners },
  {
    name: 'VelociRobot',
    aliases: ['sample.VelociRobot'],
    description: 'Shuttles to and fro, steering by rates',
    entrant: VelociRobot,
  },
  {
    name: 'MyFirstJuniorRobot',
    aliases: ['sample.MyFirstJuniorRobot'],
    description: 'Paces and fires, written as a JuniorRobot',
    entrant: MyFirstJuniorRobot,
  },
  {
    name: 'PaintingRobot',
    aliases: ['sample.PaintingRobot'],
    description: 'MyFirstRobot with painting and debug properties',
    entrant: PaintingRobot,
  },
  {
    name: 'Interactive',
    aliases: ['sample.Interactive', 'sample.Interactive_v2'],
    description: 'Sits still, since there is no keyboard to drive it',
    entrant: Interactive,
  },
  {
    name: 'Alien',
    aliases: ['sampleex.Alien', 'sampleex.AlienComposition'],
    description: 'MyFirstRobot, but it turns right when hit',
    entrant: Alien,
  },
  {
    name: 'MasterAndSlave',
    aliases: ['sampleex.MasterAndSlave', 'sampleex.ProxyOfGreyEminence'],
    description: 'MyFirstRobot without aim assist',
    entrant: MasterAndSlave,
  },
  {
    name: 'BorderGuard',
    aliases: ['samplesentry.BorderGuard'],
    description: 'A border sentry that hunts tanks along the walls',
    entrant: BorderGuard,
  },
  {
    name: 'MyFirstLeader',
    aliases: ['sampleteam.MyFirstLeader'],
    description: "MyFirstTeam's spotter; never fires",
    entrant: MyFirstLeader,
  },
  {
    name: 'MyFirstDroid',
    aliases: ['sampleteam.MyFirstDroid'],
    description: "MyFirstTeam's gun; blind without a leader",
    entrant: MyFirstDroid,
  },
  {
    name: 'MyFirstTeam',
    aliases: ['sampleteam.MyFirstTeam'],
    description: 'A team of one spotter and four droids',
    entrant: MyFirstTeam,
  },
  { name: 'Surfer', aliases: [], description: 'A wave-surfing duelist with a learning gun', entrant: Surfer },
  {
    name: 'Skirmishers',
    aliases: [],
    description: 'Five cooperating tanks that dodge and learn, with no feelings',
    entrant: Skirmishers,
  },
  {
    name: 'AffectiveTeam',
    aliases: [],
    description: 'Five mixed personalities who feel, vote and panic',
    entrant: AffectiveTeam,
  },
  {
    name: 'StoicTeam',
    aliases: [],
    description: 'An affective team that is calm, careful and loyal',
    entrant: StoicTeam,
  },
  {
    name: 'HotheadTeam',
    aliases: [],
    description: 'An affective team that is bold and quarrelsome',
    entrant: HotheadTeam,
  },
  {
    name: 'NervousTeam',
    aliases: [],
    description: 'An affective team that is timid and quick to panic',
    entrant: NervousTeam,
  },
  {
    name: 'FrozenTeam',
    aliases: [],
    description: 'AffectiveTeam with every feeling held at rest',
    entrant: FrozenTeam,
  },
  {
    name: 'PaperTeam',
    aliases: [],
    description: "The paper's affective team, read plainly and on plain tactics",
    entrant: PaperTeam,
  },
  {
    name: 'BadLeaderTeam',
    aliases: [],
    description: 'AffectiveTeam, first led by one who forces poor plans on it',
    entrant: BadLeaderTeam,
  },
  {
    name: 'TurncoatTeam',
    aliases: [],
    description: 'AffectiveTeam with a member who lies and shoots at mates',
    entrant: TurncoatTeam,
  },
  { name: 'DiceTeam', aliases: [], description: 'AffectiveTeam with its plays drawn at random', entrant: DiceTeam },
  { name: 'AceTeam', aliases: [], description: 'Five Skirmishers, of which only one hits hard', entrant: AceTeam },
  {
    name: 'Shifters',
    aliases: [],
    description: 'Skirmishers that change their style every three rounds',
    entrant: Shifters,
  },
  {
    name: 'AffectiveRobot',
    aliases: [],
    description: 'One affective tank of average personality',
    entrant: AffectiveRobot,
  },
];
