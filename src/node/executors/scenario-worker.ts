export { playRun as default } from '../../scenarios/run.ts';
