import type { Attachment } from 'svelte/attachments';
import { on } from 'svelte/events';
import type { Camera } from './camera.svelte.ts';
import type { Point } from './geometry.ts';

/** A press that moves no further than this, in pixels, is a tap. */
const TAP_SLACK = 6;

const PAN_KEYS: Partial<Record<string, [number, number]>> = {
  ArrowLeft: [60, 0],
  ArrowRight: [-60, 0],
  ArrowUp: [0, 60],
  ArrowDown: [0, -60],
};

const distance = (a: Point, b: Point) => Math.hypot(a.x - b.x, a.y - b.y);

/** Dragging and the arrow keys pan; pinching and the wheel zoom. */
export const gestures =
  (camera: Camera, ontap: (target: Element) => void): Attachment<HTMLElement> =>
  (view) => {
    const fingers = new Map<number, Point>();
    let tap: { at: Point; target: Element } | undefined;

    function fromMiddle({ clientX, clientY }: MouseEvent): Point {
      const { x, y, width, height } = view.getBoundingClientRect();
      return { x: clientX - x - width / 2, y: clientY - y - height / 2 };
    }

    function press(event: PointerEvent) {
      if (event.button !== 0) return;
      fingers.set(event.pointerId, fromMiddle(event));
      tap = fingers.size === 1 ? { at: fromMiddle(event), target: event.target as Element } : undefined;
      view.setPointerCapture(event.pointerId);
    }

    function move(event: PointerEvent) {
      const [from, to] = [fingers.get(event.pointerId), fromMiddle(event)];
      if (!from || (tap && distance(tap.at, to) <= TAP_SLACK)) return;
      tap = undefined;
      fingers.set(event.pointerId, to);
      const other = [...fingers.values()].find((finger) => finger !== to);
      if (other) camera.zoom(distance(to, other) / (distance(from, other) || 1), other);
      else camera.pan(to.x - from.x, to.y - from.y);
    }

    function release(event: PointerEvent) {
      fingers.delete(event.pointerId);
      if (tap && event.type === 'pointerup') ontap(tap.target);
      tap = undefined;
    }

    // Chromium takes a flick for a scroll that is still coasting, and would spend the next tap on stopping it.
    function claim(event: TouchEvent) {
      if (event.cancelable && !tap && !camera.showsAll) event.preventDefault();
    }

    function wheel(event: WheelEvent) {
      event.preventDefault();
      // A trackpad's pinch arrives as a wheel with Ctrl held, in much smaller steps.
      camera.zoom(Math.exp(-event.deltaY / (event.ctrlKey ? 100 : 600)), fromMiddle(event));
    }

    function key(event: KeyboardEvent) {
      const step = PAN_KEYS[event.key];
      if (!step) return;
      event.preventDefault();
      camera.pan(...step);
    }

    const stops = [
      on(view, 'pointerdown', press),
      on(view, 'pointermove', move),
      on(view, 'pointerup', release),
      on(view, 'pointercancel', release),
      on(view, 'touchmove', claim, { passive: false }),
      on(view, 'wheel', wheel, { passive: false }),
      on(view, 'keydown', key),
    ];
    return () => stops.forEach((stop) => stop());
  };
