<!-- Backup, import, reset, and data that could not be read. -->
<script lang="ts">
  import { InputError } from '@soft17/rules';
  import { download } from '../download.ts';
  import { type Backup, emptyBackup, readBackup, writeBackup } from '../storage/backup-format.ts';
  import { deleteUnreadableData, restore, takeBackup, unreadableData } from '../storage/backup.ts';
  import { storageStatus, storageTrouble } from '../storage/status.svelte.ts';
  import { counted } from '../words.ts';
  import Confirm from './Confirm.svelte';

  let picker = $state<HTMLInputElement>();
  let message = $state<{ text: string; failed?: boolean }>();
  let asking = $state.raw<{ title: string; action: string; text: string; run: () => Promise<string> }>();

  async function attempt(work: () => Promise<string | undefined>) {
    message = { text: 'Working…' };
    try {
      const text = await work();
      message = text ? { text } : undefined;
    } catch (error) {
      const reason = error instanceof InputError ? error.message : storageTrouble(error);
      message = { text: `Nothing was changed. ${reason}`, failed: true };
    }
  }

  const described = ({ answers, rounds }: Backup) =>
    `${counted(answers.length, 'answer')} and ${counted(rounds.filter(({ round }) => round).length, 'round')}`;
  const replacing = (backup: Backup, done: string) => () => restore(backup).then(() => done);

  async function exportBackup() {
    const backup = await takeBackup();
    download(
      `soft17-backup-${new Date().toLocaleDateString('sv')}.json`,
      'application/json',
      writeBackup(backup),
    );
    return `Exported ${described(backup)}.`;
  }

  async function importBackup() {
    const file = picker?.files?.[0];
    if (!picker || !file) return undefined;
    picker.value = '';
    const backup = await readBackup(file);
    asking = {
      title: 'Replace everything with this backup?',
      text: `The backup holds ${described(backup)}. It replaces your progress, rule sets, bankroll and history on this device.`,
      action: 'Replace',
      run: replacing(backup, `Imported ${described(backup)}.`),
    };
    return undefined;
  }

  const reset = () =>
    (asking = {
      title: 'Start again from nothing?',
      text: 'This erases your progress, rule sets, bankroll and history on this device. Export a backup first if you may want them.',
      action: 'Erase everything',
      run: replacing(emptyBackup(), 'Everything was erased.'),
    });

  const discard = () =>
    (asking = {
      title: 'Delete the unreadable data?',
      text: 'It cannot be brought back unless you have downloaded it.',
      action: 'Delete',
      run: () => deleteUnreadableData().then(() => 'The unreadable data was deleted.'),
    });
</script>

<h3>Your data</h3>
<p class="muted">
  Everything stays in this browser. A backup is one file, which also moves your progress to another device.
</p>
<div class="row">
  <button class="button" onclick={() => attempt(exportBackup)}>Export backup</button>
  <button class="button" onclick={() => picker?.click()}>Import backup</button>
  <button class="button danger" onclick={reset}>Reset</button>
</div>
<input
  hidden
  type="file"
  accept=".json,application/json"
  bind:this={picker}
  onchange={() => attempt(importBackup)}
/>
<p role="status" class={{ error: message?.failed }}>{message?.text}</p>

{#if storageStatus.unreadable}
  <h3>Unreadable data</h3>
  <p class="muted">Something stored here could not be read. It has been kept exactly as it was found.</p>
  <div class="row">
    <button
      class="button"
      onclick={async () => download('soft17-unreadable.json', 'application/json', await unreadableData())}
    >
      Download it
    </button>
    <button class="button danger" onclick={discard}>Delete it</button>
  </div>
{/if}

{#if asking}
  {const { title, action, text, run } = $derived(asking)}
  <Confirm {title} {action} onconfirm={() => attempt(run)} onclose={() => (asking = undefined)}>
    <p>{text}</p>
  </Confirm>
{/if}

<style>
  p {
    overflow-wrap: anywhere;
  }
</style>
