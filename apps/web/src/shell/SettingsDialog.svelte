<script lang="ts">
  import { changeSettings, settings } from '../settings.ts';
  import Dialog from './Dialog.svelte';
  import StoredData from './StoredData.svelte';

  const { onclose }: { onclose: () => void } = $props();
</script>

<Dialog title="Settings" {onclose}>
  <div>
    <label class="field">
      Theme
      <select bind:value={() => settings.value.theme, (theme) => changeSettings({ theme })}>
        <option value="system">As the device</option>
        <option value="light">Light</option>
        <option value="dark">Dark</option>
      </select>
    </label>
    <label class="field">
      <span>Single-key shortcuts <small class="muted">Such as H to hit</small></span>
      <input
        type="checkbox"
        bind:checked={() => settings.value.shortcuts, (shortcuts) => changeSettings({ shortcuts })}
      />
    </label>
    <label class="field">
      <span>
        Card counting <small class="muted">Hi-Lo drills and indices, for when you know the chart</small>
      </span>
      <input
        type="checkbox"
        bind:checked={() => settings.value.counting, (counting) => changeSettings({ counting })}
      />
    </label>
  </div>
  <StoredData />
</Dialog>

<style>
  label + label {
    margin-top: 0.5rem;
  }

  small {
    display: block;
  }
</style>
