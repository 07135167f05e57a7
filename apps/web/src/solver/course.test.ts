import { expect, test } from 'vitest';
import { solveCourse } from './course.ts';

test('the default course loses nothing as JSON, in which the build ships it', () => {
  const course = solveCourse();
  expect(JSON.parse(JSON.stringify(course))).toEqual(course);
});
