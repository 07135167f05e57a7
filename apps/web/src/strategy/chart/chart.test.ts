import { PRESETS } from '@soft17/rules';
import { cellById, cellOf, deriveFormula, reason } from '@soft17/strategy';
import Papa from 'papaparse';
import { expect, test } from 'vitest';
import { deviationOf } from '../counting/deviation.ts';
import { changesFrom, howOften, spotIn } from './cells.ts';
import { chartCsv, csvFileName } from './csv.ts';

const formulas = Object.fromEntries(
  ['classic', 'classic-nevada', 'vegas', 'mud'].map((id) => [id, deriveFormula(PRESETS[id])]),
);

test.each(Object.keys(formulas))('every cell of %s is explained by a hand of its own', (id) => {
  for (const cell of formulas[id].cells) {
    const spot = spotIn(PRESETS[id], cell);
    expect(cellOf(PRESETS[id], spot)).toBe(cell.id);
    expect(reason(PRESETS[id], formulas[id], spot).why).toMatch(/^(?!.*(undefined|NaN)).+\.$/);
    if (!/^(hard 4|soft 12) /.test(cell.id)) expect(howOften(cell.frequency)).toMatch(/once in/);
  }
});

test('hitting soft 17 changes the three cells that published charts change', () => {
  const changes = changesFrom(formulas.classic, formulas['classic-nevada']);
  expect([...changes.values()].map(({ id, code }) => `${id} was ${code}`)).toEqual([
    'hard 11 v A was H',
    'soft 18 v 2 was S',
    'soft 19 v 6 was S',
  ]);
});

const rowsFor = (name) => Papa.parse(chartCsv(name, PRESETS.vegas, formulas.vegas)).data;

test('the CSV is a rectangle: the chart, then its table and key', () => {
  const rows = rowsFor('Vegas');
  expect(new Set(rows.map((row) => row.length))).toEqual(new Set([11]));
  expect(rows.map((row) => row.join(' ').trim())).toEqual(
    expect.arrayContaining([
      'Hand 2 3 4 5 6 7 8 9 10 A',
      'Soft 18 Ds Ds Ds Ds Ds S S H H H',
      'Rule Dealer hits soft 17',
      'Key Ds double, else stand',
    ]),
  );
});

test.each([
  ['=1+1', "'=1+1"],
  ['@SUM(A1)', "'@SUM(A1)"],
  ['-1\n+1', "'-1\n+1"],
  ['Café "Royal", upstairs', 'Café "Royal", upstairs'],
])('the name %j stays text in the CSV', (name, field) => {
  expect(rowsFor(name).find(([heading]) => heading === 'Table')[1]).toBe(field);
});

test('a file name keeps only the letters and digits of a table’s name', () => {
  expect(csvFileName('../Café <1>')).toBe('soft17-café-1.csv');
});

test.each([
  { cell: 'hard 15 v T', move: 'stand', below: 'hit', index: 4, sign: 'S≥4' },
  { cell: 'hard 13 v 2', move: 'stand', below: 'hit', index: -1, sign: 'H<−1' },
  { cell: 'hard 13 v 2', move: 'hit', below: 'double', index: -8, sign: 'D<−8' },
  { cell: 'soft 18 v 2', move: 'stand', below: 'hit', index: -9, fallback: true, sign: 'h<−9' },
])('an index of $cell is shown as the departure $sign', ({ sign, ...index }) => {
  expect(deviationOf(index, cellById(formulas.vegas, index.cell)).text).toBe(sign);
});
