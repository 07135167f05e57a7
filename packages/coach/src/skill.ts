import type { Move, Rules } from '@soft17/rules';
import {
  cellById,
  type CellId,
  cellName,
  cellOf,
  type Formula,
  formulaPlay,
  type Index,
} from '@soft17/strategy';
import type { Decision } from './decision.ts';

/**
 * One thing to learn: a cell with its right move, such as `hard 11 v 6: double`; what to do there when that is
 * not allowed, `hard 11 v 6: else hit`; or `insurance: decline`. Progress is stored under these, and since
 * the move is part of the name, it carries to other rules exactly where the right move is the same.
 */
export type SkillId = `${string}: ${string}`;

/** What the formula says about a decision. */
export interface Advice {
  readonly id: SkillId;
  readonly move: Move;
  /** Insurance has no cell. */
  readonly cell?: CellId;
  /** Whether `move` stands in for the cell's first choice, which is not allowed here. */
  readonly fallback: boolean;
  /** Set if the true count decides the move. The index is then part of the id. */
  readonly index?: Index;
}

export const DECLINE: Advice = { id: 'insurance: decline', move: 'decline', fallback: false };

/** Whether this is one side of an index, such as `hard 16 v T: stand from 0` or `hard 16 v T: hit below 0`. */
export const isIndexSkill = (id: string): boolean => / (from|below) -?\d+$/.test(id);

export function advise(rules: Rules, formula: Formula, { spot, insurance }: Decision): Advice {
  if (insurance) return DECLINE;
  const cell = cellOf(rules, spot);
  if (!cell) throw new Error('This hand has no choice to make');
  const move = formulaPlay(rules, formula, spot);
  const fallback = move !== cellById(formula, cell).plays[0];
  return { id: `${cell}: ${fallback ? 'else ' : ''}${move}`, move, cell, fallback };
}

/** "Hard 16 against a 10", "Soft 18 against a 4, when you cannot double", "Insurance". */
export function skillName(formula: Formula, { cell, fallback }: Advice): string {
  if (!cell) return 'Insurance';
  return `${cellName(cell)}${fallback ? `, when you cannot ${cellById(formula, cell).plays[0]}` : ''}`;
}
