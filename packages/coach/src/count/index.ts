export * from './advice.ts';
export * from './count-answer.ts';
export * from './index-plays.ts';
export * from './running.ts';
export * from './tray.ts';
export * from './values.ts';
