import { parseRecording, runBattle } from 'affect-arena';
import { AdvancedRobot } from 'affect-arena/bot';
import { expect, test } from 'vitest';
import { Room } from '../../arena/field/room.ts';
import { SceneReader, SPEECH_TURNS } from '../../arena/field/scene.ts';

class Talker extends AdvancedRobot {
  *run() {
    for (let turn = 0; turn < 5; turn++) yield* this.execute();
    this.announce({ kind: 'radio', text: 'Hello.' });
    this.announce({ kind: 'radio', text: 7 });
    while (true) yield* this.execute();
  }
}

test('a line stays up for a while after it is said, and a malformed one is passed over', async () => {
  const pieces = [];
  await runBattle({
    contestants: [Talker, 'SittingDuck'],
    rounds: 1,
    seed: 1,
    onRecord: (piece) => pieces.push(piece),
  });
  const scenes = new SceneReader(parseRecording(Buffer.concat(pieces)));
  const shown = Array.from({ length: 120 }, (_, index) => scenes.at(index, true).speech.map(({ text }) => text));
  expect(shown[2]).toEqual([]);
  expect(shown.flat()).toEqual(Array(SPEECH_TURNS).fill('Hello.'));
});

test('words cover a hull only when no other place is free', () => {
  const room = new Room(200, 200, [{ x: 50, y: 50, width: 20, height: 20 }]);
  const places = [
    [50, 50],
    [50, 100],
  ];
  expect([1, 2, 3].map(() => room.take(60, 20, places)?.y)).toEqual([100, 50, undefined]);
});
