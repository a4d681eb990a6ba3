import { realpathSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { findField } from '../../src/node/entrants/field.ts';
import { scratchFolder } from '../support/cli.ts';
import { studentBot } from '../support/entrants.ts';

// As on Windows and macOS: `BOB` is `bob`, and only the native call says so.
const { native } = realpathSync;
vi.spyOn(realpathSync, 'native').mockImplementation((path) => native(path.replace('BOB', 'bob')));

test.each([
  { typed: 'BOB', imported: 'bob' },
  { typed: 'bob', imported: 'BOB' },
])('a rival entered as $typed cannot be imported as $imported', async ({ typed, imported }) => {
  const folder = scratchFolder({
    'bob/bot.ts': studentBot(1),
    'BOB/bot.ts': studentBot(1),
    'thief.ts': `export { default } from './${imported}/bot.ts';`,
  });
  const { refusals } = await findField({ principals: [join(folder, typed)], others: [join(folder, 'thief.ts')] });
  expect(refusals).toMatchObject([{ bot: 'thief', message: expect.stringContaining('belongs to another entrant') }]);
});
