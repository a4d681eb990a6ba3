export * from './host/bot-api.ts';
