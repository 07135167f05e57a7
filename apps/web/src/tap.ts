let lastPointer = '';
window.addEventListener('pointerdown', ({ pointerType }) => (lastPointer = pointerType), { capture: true });

/** Whether a finger made this click. Safari's clicks give no pointer type or the wrong one, so the press says. */
export const isTap = (click: MouseEvent): boolean => click.detail > 0 && lastPointer === 'touch';
