/** Once the view has changed, gives the focus to the page if whatever held it has gone. */
export function refocus(): void {
  setTimeout(() => {
    if (document.activeElement === document.body)
      document.querySelector('main')?.focus({ preventScroll: true });
  });
}
