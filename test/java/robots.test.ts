import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import {
  AdvancedRobot,
  Condition,
  GunTurnCompleteCondition,
  JuniorRobot,
  Robot,
  random,
  Utils,
} from 'affect-arena/bot';
import { runBattle, startBattle } from 'affect-arena/node';
import fc from 'fast-check';
import { strToU8, zipSync } from 'fflate';
import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { InputError } from '../../src/core/input-error.ts';
import { findField } from '../../src/node/entrants/field.ts';
import { bundleJar } from '../../src/runtimes/java/packing/jar.ts';
import { scratchFolder } from '../support/cli.ts';
import { describeWith } from '../support/programs.ts';
import { compileRobots, ROBOTS } from './jvm.ts';

/** The same robots as in `robots/my`, against our own API. */
function twins() {
  let scans = 0;
  class Hunter extends AdvancedRobot {
    *run() {
      this.setAdjustGunForRobotTurn(true);
      this.addCustomEvent(new Condition('weak', () => this.getEnergy() < 90));
      try {
        while (true) {
          this.setTurnRadarRightRadians(Number.POSITIVE_INFINITY);
          this.setTurnRight(90 * random());
          yield* this.ahead(120);
          this.setTurnGunLeft(10);
          yield* this.waitFor(new GunTurnCompleteCondition(this));
        }
      } finally {
        this.out.println(`my.Hunter* ends round ${this.getRoundNum()} after ${scans} scans`);
      }
    }
    onScannedRobot(enemy) {
      scans++;
      const direction = this.getHeadingRadians() + enemy.getBearingRadians();
      this.setTurnGunRightRadians(Utils.normalRelativeAngle(direction - this.getGunHeadingRadians()));
      this.setFireBullet(3);
    }
    onBulletHit(hit) {
      this.out.println(`hit ${hit.getName()} true`);
    }
    *onHitWall() {
      this.setInterruptible(true);
      yield* this.back(50);
    }
    onCustomEvent(event) {
      this.out.println(`${event.getCondition().getName()} at ${event.getTime()}`);
      this.removeCustomEvent(event.getCondition());
    }
  }
  class Junior extends JuniorRobot {
    *run() {
      yield* this.turnAheadLeft(100, 45);
      yield* this.turnGunRight(360);
    }
    *onScannedRobot() {
      yield* this.turnGunTo(this.scannedAngle);
      if (this.gunReady) yield* this.fire(2);
    }
  }
  class Bare extends Robot {
    *run() {
      while (true) {
        yield* this.ahead(100);
        yield* this.turnRight(90);
        yield* this.fire(1);
      }
    }
  }
  return { Hunter, Junior, Bare };
}

async function play(contestants, options = {}) {
  const printed = [];
  const onLog = ({ text }) => printed.push(text);
  return { ...(await runBattle({ contestants, rounds: 2, seed: 1, onLog, ...options })), printed };
}

const under = (parent, files) =>
  Object.fromEntries(Object.entries(files).map(([path, content]) => [`${parent}/${path}`, content]));

const lineOf = (mark) =>
  readFileSync(join(ROBOTS, 'my/Trouble.java'), 'utf8')
    .split('\n')
    .findIndex((line) => line.includes(mark)) + 1;

describeWith('javac', 'a Java robot', (javac) => {
  const folder = mkdtempSync(join(tmpdir(), 'affect-arena-robots-'));
  const classFile = (name) => join(folder, 'robots/my', `${name}.class`);
  const classes = (pattern) =>
    Object.fromEntries(
      readdirSync(join(folder, 'robots/my'))
        .filter((file) => pattern.test(file))
        .map((file) => [`my/${file}`, readFileSync(join(folder, 'robots/my', file))]),
    );
  const jar = (files) =>
    zipSync(
      Object.fromEntries(
        Object.entries(files).map(([path, content]) => [
          path,
          typeof content === 'string' ? strToU8(content) : content,
        ]),
      ),
    );
  const hunterJar = (version = '1.0') =>
    jar({ ...classes(/^Hunter/), 'my/Hunter.properties': `\ufeffrobot.version=${version}` });

  beforeAll(() => {
    const sources = readdirSync(join(ROBOTS, 'my')).map((file) => join(ROBOTS, 'my', file));
    compileRobots(javac, sources, folder);
  });
  afterAll(() => rmSync(folder, { recursive: true }));

  test.each(['Hunter', 'Junior', 'Bare'])('%s plays as its twin in TypeScript does', async (name) => {
    const java = await play([classFile(name), 'SpinBot'], { trusted: true });
    expect(java).toEqual(await play([twins()[name], 'SpinBot']));
    expect(java.results.find((row) => row.name === name).bulletDamage).toBeGreaterThan(0);
  });

  test('copies have their own static fields, and a battle starts afresh, in the sandbox or not', async () => {
    const contestants = [classFile('Hunter'), classFile('Hunter')];
    const sandboxed = await play(contestants);
    const ends = sandboxed.printed.filter((line) => line.includes('ends round 1')).sort();
    expect(ends).toEqual([expect.stringMatching(/^my.Hunter\* \(1\) /), expect.stringMatching(/^my.Hunter\* \(2\) /)]);
    const apart = await play([twins().Hunter, twins().Hunter]);
    const counts = ({ printed }) => printed.flatMap((line) => /\d+ scans/.exec(line) ?? []);
    expect(counts(sandboxed)).toEqual(counts(apart));
    expect(sandboxed.results).toEqual(apart.results);
  });

  test('it paints, in its own colours', async () => {
    const battle = await startBattle({ contestants: [classFile('Hunter'), 'SpinBot'], seed: 1, trusted: true });
    for (let turn = 0; turn < 3; turn++) battle.step();
    const frame = JSON.stringify(battle.frame());
    expect(frame).toContain('"body":"#ff0000","gun":"#008000","radar":null');
    expect(frame).toMatch(/"kind":"path","color":"#ff000080".*"points":\[10,20,15,25\]/);
    expect(frame).toMatch(/"kind":"text","color":"#ff000080","x":11,"y":22/);
  });

  test('a fault names the class, the method and the line, and only an exception of Java can be caught', async () => {
    const { faults, printed } = await play([classFile('Trouble'), 'Fire', 'Walls'], { rounds: 10 });
    const at = (method, mark) => `my.Trouble.${method}(Trouble.java:${lineOf(mark)}): `;
    expect(faults.map(({ round, kind, message }) => [round, kind, message])).toEqual([
      [1, 'fuel', expect.stringContaining(`${at('run', '// fuel')}Ran out of fuel`)],
      [2, 'depth', expect.stringContaining(`${at('dive', '// depth')}Calls are nested over 1000 deep`)],
      [3, 'exception', expect.stringContaining(`${at('run', '// missing')}Reached java.net.Socket, which is not`)],
      [4, 'exception', expect.stringContaining('a call that takes turns from within my.Trouble$1.test')],
      [6, 'exception', `${at('measure', '// null')}Threw java.lang.NullPointerException`],
      [
        7,
        'handler',
        `${at('onScannedRobot', '// handler')}onScannedRobot threw java.lang.IllegalStateException: <b>seen</b>`,
      ],
      [
        8,
        'exception',
        expect.stringContaining(
          `${at('<init>', 'early')}Threw robocode.exception.RobotException: You cannot call the getX()`,
        ),
      ],
      [9, 'exception', expect.stringContaining('Reached java.text.SimpleDateFormat.setLenient(boolean), which is not')],
      [10, 'exception', expect.stringContaining('Reached a format with %t')],
    ]);
    expect(printed).toEqual(['caught java.lang.ArithmeticException']);
  });

  test('a run that ends by calling itself lasts through a long round', async () => {
    const { faults, printed } = await play([classFile('Recurrent'), 'SittingDuck'], { rounds: 1 });
    expect(faults).toEqual([]);
    expect(printed).toContain('call 1400 in turn 1399');
  });

  test('hundreds of questions about curved shapes fit in the fuel of a turn', async () => {
    const { faults, printed } = await play([classFile('Surveyor'), 'Tracker'], { rounds: 1 });
    expect(faults).toEqual([]);
    expect(printed).toEqual(['met 93']);
  });

  test("a fault's cure is in Java's terms, and a class that was left out of a jar is the jar's fault", async () => {
    const files = scratchFolder({ 'Hunter.jar': jar(classes(/^Hunter\.class/)) });
    const { faults } = await play([classFile('Restless'), join(files, 'Hunter.jar')], { rounds: 1 });
    expect(faults.map(({ message }) => message).sort()).toEqual([
      expect.stringContaining('Reached my.Hunter$1, which its class files lack'),
      expect.stringContaining('Add `execute()` to it'),
    ]);
  });

  test("a battle's file finds jars by their versions, a team's jar, and classes in a robots folder", async () => {
    const files = scratchFolder({
      'robots/my.Hunter_1.0.jar': hunterJar(),
      'robots/my.Hunter_2.0.jar': hunterJar('2.0'),
      'robots/my.Pack_3.jar': jar({
        'my/Pack.team': '  team.members=my.Hunter 0.5,my.Bare\n  team.version=3',
        'my.Hunter_0.5.jar': hunterJar('0.5'),
        ...classes(/^Bare/),
      }),
      'robots/my/Junior.class': readFileSync(classFile('Junior')),
      'melee.battle': 'robocode.battle.selectedRobots=my.Hunter 1.0,my.Hunter 2.0,my.Pack 3,my.Junior*  # the last',
    });
    const { results, faults, printed } = await play([join(files, 'melee.battle')], {
      bots: join(files, 'robots'),
      rounds: 1,
    });
    expect(faults).toEqual([]);
    expect(results.map(({ name }) => name).sort()).toEqual(['Junior', 'Pack', 'my.Hunter 1.0', 'my.Hunter 2.0']);
    const enders = printed.flatMap((line) => /.*(?= ends round)/.exec(line) ?? []);
    expect(enders.sort()).toEqual(['my.Hunter 0.5', 'my.Hunter 1.0', 'my.Hunter 2.0']);
    await expect(play(['my.Hunter 3.0', 'Fire'], { bots: join(files, 'robots') })).rejects.toThrow(
      /only \S+_1\.0\.jar and \S+_2\.0\.jar\. Name that version/,
    );
  });

  test('a jar is found by what it enters, whatever its file is called', async () => {
    const bots = scratchFolder({
      'final.jar': hunterJar('9'),
      'old/my.Hunter_10_source.jar': hunterJar('10'),
      'amy.jar': hunterJar('8'),
      'bob.jar': hunterJar('8'),
      'broken.jar': 'no jar',
      'ours.jar': jar({ 'my/Pack.team': 'team.members=my.Bare', 'my/Bare.properties': '', ...classes(/^Bare/) }),
    });
    const { faults, printed } = await play(['my.Hunter 9', 'my.Hunter 10', 'my.Pack'], { bots, rounds: 1 });
    expect(faults).toEqual([]);
    const enders = printed.flatMap((line) => /.*(?= ends round)/.exec(line) ?? []);
    expect(enders.sort()).toEqual(['my.Hunter 10', 'my.Hunter 9']);
    await expect(play(['my.Hunter 8', 'Fire'], { bots })).rejects.toThrow(/could be \S+amy\.jar or \S+bob\.jar/);
    await expect(play(['my.Hunter 11', 'Fire'], { bots })).rejects.toThrow(/no "my.Hunter 11"/);
    await expect(play(['my.Bare', 'Fire'], { bots })).rejects.toThrow(/shares \S+ours\.jar with "my.Pack".*Unzip/);
  });

  test("mates get copies by Java's rules, a script gets texts, and data ships in a jar and lasts", async () => {
    const files = scratchFolder({
      'Talker.jar': jar({ ...classes(/^Talker/), 'my/Talker.data/rounds': Uint8Array.of(40) }),
      'Ear.ts': `import { TeamRobot } from 'affect-arena/bot';
        export default class Ear extends TeamRobot {
          run() { this.broadcastMessage({ at: [1, true] }); }
          onMessageReceived(event) { if (event.getMessage() === 'hello') console.log('the script heard hello'); }
        }`,
      'mixed.team': 'team.members=Talker.jar,Talker.jar,Ear.ts',
    });
    const { faults, printed } = await play([join(files, 'mixed.team'), 'Fire'], { rounds: 1 });
    expect(faults).toEqual([]);
    expect([...new Set(printed)].sort()).toEqual([
      'heard hello',
      'heard {at=[1.0, true]}',
      'java.io.NotSerializableException',
      'report true 0 java.awt.Color[r=255,g=200,b=0]',
      'rounds 40 of 1 file, 199999',
      'rounds 41 of 1 file, 199999',
      'the script heard hello',
    ]);
  });

  test('a source plays as its class does, even out of its folder, and its mistakes keep their places', async () => {
    const files = scratchFolder({
      'Junior.java': Buffer.concat([
        Buffer.from('// Andr\xe9\n', 'latin1'),
        readFileSync(join(ROBOTS, 'my/Junior.java')),
      ]),
      'bad/Bad.java': 'package bad;\nimport base.*;\npublic class Bad extends Base { Gun gun; }',
      'base/Base.java': 'package base; public abstract class Base extends robocode.Robot {}',
      'bad/Gun.java': 'package bad;\n\nclass Gun { double power = fire(); }',
    });
    const options = { trusted: true, rounds: 1 };
    expect(await play([join(files, 'Junior.java'), 'SpinBot'], options)).toEqual(
      await play([twins().Junior, 'SpinBot'], options),
    );
    await expect(play([join(files, 'bad/Bad.java')])).rejects.toThrow(
      `${join(files, 'bad/Gun.java')}:3:28: cannot find symbol: method fire()`,
    );
  });

  test("a source may be renamed, start with a byte order mark, extend a class file, and lie in a module's project", async () => {
    const files = scratchFolder({
      'src/module-info.java': 'module lab { requires robocode; }',
      'src/my/Pupil.java': 'package my; public class Pupil extends robocode.Robot { an older download }',
      'src/my/Pupil (1).java': `\ufeffpackage my;
        import robocode.control.*;
        public class Pupil extends Hunter {
          @robocode.annotation.SafeStatic static Pupil self;
          public void run() { out.println("/* " + getName() + parts.Gun.WORD + Legs.word()); }
        }`,
      ...under('src', classes(/^Hunter/)),
      'src/my/Legs.java': '\ufeffpackage my; class Legs { static String word() { return " läuft"; } }',
      'src/parts/Gun.java': Buffer.from('package parts; public interface Gun { String WORD = " schießt"; }', 'latin1'),
      'Wide.java': Buffer.from('\ufeffpublic class Wide extends robocode.Robot {}', 'utf16le'),
    });
    const { printed } = await play([join(files, 'src/my/Pupil (1).java'), 'SpinBot'], { trusted: true, rounds: 1 });
    expect(printed).toEqual(['/* my.Pupil* schießt läuft']);
    await expect(play([join(files, 'Wide.java')])).rejects.toThrow('Wide.java is not UTF-8 text. Save it as UTF-8.');
  });

  const enteredFrom = async (path, options) => {
    const notices = [];
    const onNotice = (notice) => notices.push(notice);
    const found = await findField({ principals: [], others: [path], trusted: true, onNotice, ...options });
    const files = found.contestants.map(({ file }) => file);
    return { files: files.sort(), refusals: found.refusals.map(({ message }) => message), notices };
  };

  test('in a robots folder each robot and team of a package enters, and elsewhere the folder is a student', async () => {
    const robots = { ...classes(/^(Bare|Hunter|Junior)/), 'my/Pack.team': 'team.members=my.Bare,my.Junior' };
    const files = scratchFolder({
      ...under('robots', { ...robots, 'my.Old_1.0.jar': hunterJar() }),
      ...under('robots/ann', classes(/^Bare/)),
      ...under('class', robots),
    });
    expect(await enteredFrom(join(files, 'robots'), { division: 'twin' })).toMatchObject({
      files: ['Bare.class', 'Hunter.class', 'Junior.class', 'Pack.team', 'ann/my/Bare.class', 'my.Old_1.0.jar'],
      refusals: [],
    });
    expect((await enteredFrom(join(files, 'class'))).files).toEqual(['my/Pack.team']);
  });

  test("a project's products and Robocode's samples give way to what its author wrote", async () => {
    const files = scratchFolder({
      ...under('class/ann', { ...classes(/^Bare/), 'target/lab-1.0.jar': hunterJar() }),
      ...under('class/ann/bin', classes(/^Junior/)),
      'class/ann/doc/search.js': 'var widget = $.widget;',
      'class/ann/sample/Junior.class': readFileSync(classFile('Junior')),
      'class/bin/target/lab-1.0.jar': hunterJar(),
      'class/bin/pom.xml': '',
      ...under('class/ann', classes(/^Part/)),
      'class/Cy.java': '',
      'class/Cy.class': '',
    });
    expect(await enteredFrom(join(files, 'class'))).toMatchObject({
      files: ['ann/my/Bare.class', 'bin/target/lab-1.0.jar'],
      notices: [expect.stringContaining('is the main file of ann')],
    });
  });

  test("a module's description in a jar is passed over", async () => {
    const bytes = jar({ ...classes(/^Bare/), 'module-info.class': 'no class' });
    expect((await bundleJar('export.jar', bytes)).code).toContain('my.Bare');
  });

  test('without javac, a source says how to get one, unless its class is beside it', async () => {
    const files = scratchFolder({ 'my/Bare.java': readFileSync(join(ROBOTS, 'my/Bare.java')) });
    vi.stubEnv('PATH', '');
    try {
      await expect(play([join(files, 'my/Bare.java')])).rejects.toThrow(/no javac on the PATH. Install a JDK/);
      cpSync(classFile('Bare'), join(files, 'my/Bare.class'));
      expect((await play([join(files, 'my/Bare.java'), 'SpinBot'], { rounds: 1 })).faults).toEqual([]);
    } finally {
      vi.unstubAllEnvs();
    }
  });

  const flipped = (bytes, at) => bytes.with(at, ~bytes[at]);
  test.each([
    ['cut off', () => hunterJar().subarray(0, 900), 'it is damaged: it is cut off'],
    ['corrupted', () => flipped(hunterJar(), 200), /"my\/Hunter.*class" does not match its checksum/],
    ['without a robot', () => jar({ 'a.txt': 'hello', ...classes(/\$/) }), 'it holds no robot'],
    ['of sources', () => jar({ 'my/A.java': '' }), 'It has sources and no class files'],
    [
      'of a whole folder',
      () => jar({ 'bin/my/Bare.class': readFileSync(classFile('Bare')) }),
      '"bin/my/Bare.class" is not in the folder of its package',
    ],
    ['with several', () => jar(classes(/^(Bare|Junior)/)), 'it holds the robots "my.Bare", "my.Junior". Name the jar'],
    [
      'with a broken class',
      () => jar({ 'my/A.class': 'text' }),
      'the class my.A is damaged, as it is not a class file',
    ],
    [
      'short of a member',
      () => jar({ 'T.team': 'team.members=my.Gone' }),
      'it enters "my.Gone", but holds no such robot',
    ],
    [
      'that swells',
      () => zipSync({ a: [new Uint8Array(0), { level: 0 }] }).with(-22 - 47 + 27, 0x7f),
      'it is too large',
    ],
  ])('a jar %s is refused with the cause', async (_, make, cause) => {
    await expect(bundleJar('x.jar', make())).rejects.toThrow(cause);
  });

  test('a mutated jar is read or refused', async () => {
    const sound = hunterJar();
    const changes = fc.array(fc.tuple(fc.nat(sound.length - 1), fc.nat(255)), { minLength: 1, maxLength: 4 });
    const property = fc.asyncProperty(changes, async (list) => {
      const bytes = list.reduce((changed, [back, byte]) => changed.with(-1 - back, byte), sound);
      await bundleJar('x.jar', bytes).catch((error) => expect(error).toBeInstanceOf(InputError));
    });
    await fc.assert(property, { numRuns: 200 });
  });
});
