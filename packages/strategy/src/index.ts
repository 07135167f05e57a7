export {
  type Cell,
  type CellId,
  cellId,
  cellName,
  cellOf,
  CHART_ROWS,
  type Code,
  type Place,
  placeOf,
  type Row,
  type RowKind,
  rowName,
  upcardName,
  UPCARDS,
  valueSign,
} from './cell.ts';
export { type Counts, fullCounts, without } from './counts.ts';
export { deriveFormula } from './derive.ts';
export { cellById, type Chart, chartOf, choosePlay, type Formula, formulaPlay, rowCells } from './formula.ts';
export { type Hint, hint, type HintRequest } from './hint.ts';
export { type Solution, solve, type StartingHand } from './solve.ts';
export { insuranceValue, spotValues } from './spot.ts';
export { bestPlay, type Values } from './values.ts';
export { type Reason, reason } from './reason.ts';
export { ruleOfThumb } from './thumb.ts';
export {
  chooseCountedPlay,
  countedPlay,
  type Index,
  indexCost,
  indexMove,
  indexOf,
  indexRows,
  type Indices,
  takesInsurance,
} from './counted.ts';
export { indexReason, indexRule } from './index-reason.ts';
export { deriveIndices } from './indices.ts';
export { EVEN_STEP, typicalDecks, typicalShoe } from './typical.ts';
