import { expect, test, vi } from 'vitest';

vi.stubGlobal('window', new EventTarget());
const { isTap } = await import('./tap.ts');

test.each([
  { why: 'a tap in Chromium', press: 'touch', click: { detail: 1, pointerType: 'touch' }, tap: true },
  { why: 'a tap whose click has no pointer type', press: 'touch', click: { detail: 1 }, tap: true },
  { why: 'a tap that says mouse', press: 'touch', click: { detail: 1, pointerType: 'mouse' }, tap: true },
  { why: 'a key after a tap', press: 'touch', click: { detail: 0 }, tap: false },
  { why: 'a mouse', press: 'mouse', click: { detail: 1, pointerType: 'mouse' }, tap: false },
])('$why', ({ press, click, tap }) => {
  window.dispatchEvent(Object.assign(new Event('pointerdown'), { pointerType: press }));
  expect(isTap(click as PointerEvent)).toBe(tap);
});
