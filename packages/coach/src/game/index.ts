export * from './bet.ts';
export * from './commentary.ts';
export { emptyRound, type Frame, framesOf, type Round, roundOf } from './frames.ts';
export * from './game-format.ts';
export {
  type Game,
  gameAfter,
  type GameChange,
  type HistoryEntry,
  type MarkedRound,
  reseat,
  restartReview,
  STARTING_BANKROLL,
  topUp,
} from './game.ts';
export * from './play.ts';
export * from './remarks.ts';
export { costOfMarks, fortuneOf, type Mark, partsOf, type Review, standingsOf } from './review.ts';
export { COMPUTER_PLACE, isUsers, type Place, seatName, USER_PLACE } from './seats.ts';
export * from './shoe-view.ts';
