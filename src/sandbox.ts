import { catalogue } from '../bots/index.ts';
import { serveBattles } from './node/sandbox/main.ts';

await serveBattles(catalogue, process.argv.includes('--trusted'));
