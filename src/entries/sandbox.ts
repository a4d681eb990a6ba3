import { serveBattles } from '../node/executors/sandbox/main.ts';

await serveBattles(process.argv.includes('--trusted'));
