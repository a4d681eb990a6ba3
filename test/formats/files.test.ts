import fc from 'fast-check';
import { expect, test } from 'vitest';
import { InputError } from '../../src/core/input-error.ts';
import { BATTLE_KEYS, formatBattleFile, parseBattleFile } from '../../src/formats/battle-file.ts';
import { formatTeamFile, parseTeamFile } from '../../src/formats/team-file.ts';

const { rounds: ROUNDS, robots: ROBOTS, initialPositions: POSITIONS } = BATTLE_KEYS;
const at = (x, y, heading) => ({ x, y, heading });

test("every key is optional, and takes Robocode's default", () => {
  expect(parseBattleFile('#Battle Properties\n')).toEqual({
    kind: 'battle',
    width: 800,
    height: 600,
    rounds: 10,
    gunCoolingRate: 0.1,
    inactivityTime: 450,
    hideEnemyNames: false,
    sentryBorderSize: 100,
    robots: [],
    initialPositions: [],
  });
});

test.each([
  { form: 'a space after it', text: `${ROUNDS}=35 \n` },
  { form: 'a no-break space after it', text: `${ROUNDS}=35\u00a0` },
  { form: 'a byte-order mark before its key', text: `\uFEFF${ROUNDS}=35` },
  { form: 'a colon', text: `  ${ROUNDS} : 35` },
  { form: 'only white space before it', text: `${ROUNDS}\t35` },
  { form: 'CR line ends', text: `#a\r!b\r${ROUNDS}=35\rx=1` },
  { form: 'a continuation', text: `${ROUNDS}=3\\\r\n    5\r\n` },
  { form: 'a comment before it that ends in a backslash', text: `# C:\\users\\\n${ROUNDS}=35` },
  { form: 'escapes', text: `${ROUNDS}=\\u0033\\5` },
  { form: 'an earlier value', text: `${ROUNDS}=oops\n${ROUNDS}=35\n#${ROUNDS}=2` },
])('a value with $form reads as meant', ({ text }) => {
  expect(parseBattleFile(text).rounds).toBe(35);
});

test('names keep their stars and versions, and lose stray spaces and empty items', () => {
  expect(parseBattleFile(`${ROBOTS}= my.Bot*, other.Bot 1.2 ,,a.B,`).robots).toEqual([
    'my.Bot*',
    'other.Bot 1.2',
    'a.B',
  ]);
  expect(parseTeamFile('team.members=a.B, a.C [.1] ').members).toEqual(['a.B', 'a.C [.1]']);
});

test.each([
  { text: '(?,100,?), (200, ?, 45),', read: [at(null, 100, null), at(200, null, 45)] },
  { text: '(100,200),(300),()', read: [at(100, 200, null), at(300, null, null), at(null, null, null)] },
  { text: '(50,-50,-90)', read: [at(50, -50, -90)] },
  { text: '(1e2,200.5,450)', read: [at(100, 200.5, 450)] },
  { text: ' ', read: [] },
])('start positions $text read as written', ({ text, read }) => {
  expect(parseBattleFile(`${POSITIONS}=${text}`).initialPositions).toEqual(read);
});

test.each([
  { line: `${ROUNDS}=ten`, says: `line 2: ${ROUNDS} is "ten", but it must be a whole number` },
  { line: `${ROUNDS}=1.000`, says: 'a whole number' },
  { line: `${ROUNDS}=`, says: 'a whole number' },
  { line: `${ROUNDS}=5 # few`, says: 'A comment needs a line of its own' },
  { line: 'robocode.battle.gunCoolingRate=0,1', says: 'a decimal point' },
  { line: `${POSITIONS}=100,200,90`, says: 'has "100,200,90", but a position is (x,y,heading)' },
  { line: `${POSITIONS}=(50,50,0),(50,5,60,5,0)`, says: 'has "(50,5,60,5,0)"' },
  { line: `${POSITIONS}=(50,abc)`, says: 'has "(50,abc)"' },
  { line: `${POSITIONS}=(1e999,0x10)`, says: 'a position is' },
  { line: `${POSITIONS}=(50,50`, says: 'a position is' },
  { line: `${ROBOTS}=a.B,\n  a.C`, says: 'line 3: "a.C" seems to continue' },
  { line: `${ROBOTS}=a.B,\\ \n  a.C`, says: 'line 3: "a.C" seems to continue' },
  { line: `${ROBOTS}=C:\\users\\Bot`, says: 'Write a backslash as \\\\' },
])('$line is refused with its cause', ({ line, says }) => {
  expect(() => parseBattleFile(`#title\n${line}`, { place: 'a.battle' })).toThrow(says);
});

test('likely slips are ignored as in Robocode, with a notice; other unknown keys silently', () => {
  const notices = [];
  const text = 'uuid=1\nrobocode.battle.numrounds=3\nrobocode.battle.hideEnemyNames=yes';
  const battle = parseBattleFile(text, { place: 'a.battle', onNotice: (notice) => notices.push(notice) });
  expect(battle).toMatchObject({ rounds: 10, hideEnemyNames: false });
  expect(notices).toEqual([expect.stringContaining(`Did you mean ${ROUNDS}?`), expect.stringContaining('line 3')]);
});

test('a team tells empty texts from missing ones, and needs members', () => {
  expect(
    parseTeamFile('team.members=a.B\nteam.webpage=none\nteam.author.name=\nteam.description=\\ Café\\n\\!  '),
  ).toEqual({
    kind: 'team',
    members: ['a.B'],
    version: null,
    author: '',
    description: ' Café\n!',
    webpage: null,
    robocodeVersion: null,
  });
  expect(() => parseTeamFile('team.members= , ')).toThrow('a team needs members');
});

test('random text is read or refused, and never crashes a parser', () => {
  const keys = [...Object.values(BATTLE_KEYS), 'team.members', '__proto__'].map((key) => `\n${key}=`);
  const piece = fc.oneof(
    fc.constantFrom(...keys),
    fc.constantFrom(...'(),?\\u#!=: \r\n-.e01'),
    fc.string({ unit: 'binary', maxLength: 4 }),
  );
  const outcomes = new Set();
  const property = fc.property(fc.string({ unit: piece, size: 'medium', maxLength: 30 }), (text) => {
    for (const parse of [parseBattleFile, parseTeamFile]) {
      try {
        outcomes.add(parse(text, { onNotice: () => {} }).kind);
      } catch (error) {
        expect(error).toBeInstanceOf(InputError);
        outcomes.add('refused');
      }
    }
  });
  fc.assert(property, { seed: 1, numRuns: 3000 });
  expect(outcomes).toEqual(new Set(['battle', 'team', 'refused']));
});

test('what is formatted reads back the same', () => {
  const names = fc.array(fc.stringMatching(/^[a-zé\\#]{1,5}\.[A-Z]\w{0,5}( 1\.2)?\*?$/), { minLength: 1 });
  const part = fc.option(fc.double({ noNaN: true, noDefaultInfinity: true }).map((value) => value + 0));
  const battles = fc.record({
    rounds: fc.nat(),
    hideEnemyNames: fc.boolean(),
    robots: names,
    initialPositions: fc.array(fc.record({ x: part, y: part, heading: part })),
  });
  const text = fc.option(
    fc.oneof(fc.string({ unit: 'binary' }), fc.string({ unit: 'binary-ascii' })).map((any) => any.trimEnd()),
  );
  const teams = fc.record({ members: names, author: text, description: text });
  const property = fc.property(battles, teams, (battle, team) => {
    expect(parseBattleFile(formatBattleFile(battle))).toMatchObject(battle);
    expect(parseTeamFile(formatTeamFile(team))).toMatchObject(team);
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});
