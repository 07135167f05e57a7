import { settings } from './settings.ts';

/**
 * The key, in lower case, if this press is meant as a shortcut: not held down, not typed into a field or a
 * dialog, and not Enter or Space on a control that they would operate.
 */
export function shortcut(event: KeyboardEvent): string | undefined {
  const target = event.target instanceof Element ? event.target : document.body;
  const operates = event.key === 'Enter' || event.key === ' ';
  // A held Enter would otherwise click the focused button again and again.
  if (event.repeat && operates && target.closest('button')) event.preventDefault();
  if (event.repeat || event.ctrlKey || event.metaKey || event.altKey || event.defaultPrevented)
    return undefined;
  if (target.closest('input, select, textarea') || document.querySelector('[role=dialog]')) return undefined;
  if (operates) {
    return target.closest('a, summary, button:not([aria-disabled=true])')
      ? undefined
      : event.key.toLowerCase();
  }
  return settings.value.shortcuts ? event.key.toLowerCase() : undefined;
}
