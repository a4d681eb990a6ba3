import { starter } from './starters.ts';

/** What a project installs, as npm's ranges. */
export interface ProjectTools {
  readonly 'affect-arena': string;
  readonly typescript: string;
  readonly vitest: string;
}

const json = (value: unknown): string => `${JSON.stringify(value, null, 2)}\n`;

const test = (name: string): string => `import { ScannedRobotEvent } from 'affect-arena/bot';
import { placeBot } from 'affect-arena/testing';
import { expect, test } from 'vitest';
import ${name} from './${name}.ts';

test('it fires hardest at an enemy that is near', () => {
  const bot = placeBot(${name}, { x: 400, y: 300, heading: 0 });
  // The enemy's name, energy, bearing, distance, heading and velocity. Here, angles are radians.
  bot.hand(new ScannedRobotEvent('Enemy', 100, 0, 150, 0, 0)).step();
  expect(bot.orders.fire).toBe(3);
});

test('it destroys an enemy that stands still', () => {
  const bot = placeBot(${name}, { enemies: [{ x: 600, y: 400 }] });
  bot.stepUntil(() => bot.robot.getOthers() === 0);
  expect(bot.tank.alive).toBe(true);
});
`;

const LAUNCH = {
  version: '0.2.0',
  configurations: [
    {
      name: 'Debug the open bot against Walls',
      type: 'node',
      request: 'launch',
      // biome-ignore-start lint/suspicious/noTemplateCurlyInString: VS Code fills these in.
      program: '${workspaceFolder}/node_modules/affect-arena/dist/lib/cli.js',
      args: ['battle', '${file}', 'Walls', '--seed', '1', '--debug'],
      // biome-ignore-end lint/suspicious/noTemplateCurlyInString: as above.
      // A bot is compiled in memory, so its source map lies in no folder.
      resolveSourceMapLocations: null,
      skipFiles: ['<node_internals>/**', '**/node_modules/**'],
      console: 'integratedTerminal',
    },
  ],
};

/** A tsconfig.json for bots. `paths` leads to the package's types where it is not installed. */
export function editorSettings(paths?: Record<string, string[]>): string {
  const compilerOptions = {
    target: 'es2023',
    // Bots are bundled, so they need no package.json and may import './gun' or './gun.ts'.
    module: 'esnext',
    moduleResolution: 'bundler',
    allowImportingTsExtensions: true,
    isolatedModules: true,
    noEmit: true,
    strict: true,
    skipLibCheck: true,
    paths,
  };
  return json({ compilerOptions });
}

/** The texts of a project for the bot `name`, by path. `name` must come from `starterName`. */
export function projectFiles(name: string, devDependencies: ProjectTools): Record<string, string> {
  return {
    [`${name}.ts`]: starter('bot', name),
    [`${name}.test.ts`]: test(name),
    'package.json': json({ private: true, type: 'module', scripts: { test: 'tsc && vitest run' }, devDependencies }),
    'tsconfig.json': editorSettings(),
    'vitest.config.ts':
      '// Without this file, vitest would use the settings of a project further up.\nexport default {};\n',
    '.vscode/launch.json': json(LAUNCH),
    '.gitignore': 'node_modules/\n',
  };
}
