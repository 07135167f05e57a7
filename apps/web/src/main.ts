import { mount } from 'svelte';
import App from './App.svelte';
import { progress } from './coaching/progress.ts';
import { update } from './offline/update.svelte.ts';
import { settings } from './settings.ts';
import Failure from './shell/Failure.svelte';
import { courseFor, solver } from './solver/solver.ts';
import './styles/tokens.css';
import './styles/base.css';

// Browsers word this failure for programmers. It goes on to whatever asked for the script.
window.addEventListener('vite:preloadError', ({ payload }) => {
  payload.message = 'Part of the app could not be downloaded. Check your connection.';
});

/** The worker and the database start side by side, and the solver runs while the page is first drawn. */
async function start(): Promise<void> {
  solver.prepare();
  const opening = settings.open();
  void progress.open();
  await opening;
  // The page that needs the course reports a failure.
  courseFor(settings.value.rules).catch(() => undefined);
  // The rest of the app is downloaded only once it cannot hold up the first question.
  if (import.meta.env.PROD) setTimeout(() => update.watch(), 1000);
  mount(App, { target: document.body });
}

void start()
  .catch((error: unknown) => {
    document.body.replaceChildren();
    mount(Failure, { target: document.body, props: { error } });
  })
  .then(() => document.getElementById('starting')?.remove());
