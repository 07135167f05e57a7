import type { Attachment } from 'svelte/attachments';
import { on } from 'svelte/events';

/** Selects a field's text as it takes the focus, so that typing replaces it. A second click places the caret. */
export const selectOnFocus: Attachment<HTMLInputElement> = (field) => {
  let entering = false;
  const stops = [
    on(field, 'focus', () => field.select()),
    on(field, 'pointerdown', () => (entering = document.activeElement !== field)),
    // Safari would undo the selection as the press that brought the focus ends.
    on(field, 'mouseup', (event) => entering && event.preventDefault()),
  ];
  return () => stops.forEach((stop) => stop());
};
