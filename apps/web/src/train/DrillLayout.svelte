<!-- Where a drill's parts go. The buttons stay put when the coach opens. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    top: Snippet;
    cloth: Snippet;
    coach: Snippet;
    buttons: Snippet;
    /** Whether the coach is explaining at length. */
    open: boolean;
  }

  const { top, cloth, coach, buttons, open }: Props = $props();
</script>

<div class="drill">
  <div class="top">{@render top()}</div>
  <div class="cloth">{@render cloth()}</div>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls on a low screen) -->
  <section class={['coach scrolling', { open }]} aria-label="Coach" tabindex="0">
    {@render coach()}
  </section>
  <div class="buttons">{@render buttons()}</div>
</div>

<style>
  .drill {
    display: grid;
    grid-template: 'top' auto 'cloth' minmax(8rem, 1fr) 'coach' minmax(3.9rem, auto) 'buttons' auto / minmax(
        0,
        1fr
      );
    gap: 0.45rem;
    height: 100%;
    max-width: 78rem;
    margin: 0 auto;
    padding: 0 0.6rem 0.55rem;
  }

  .top {
    grid-area: top;
  }

  .cloth {
    position: relative;
    grid-area: cloth;
    container: cloth / size;
  }

  .buttons {
    grid-area: buttons;
    container-type: inline-size;
  }

  .coach {
    position: relative;
    display: grid;
    grid-area: coach;
    grid-template-columns: minmax(0, 1fr);
    align-content: safe center;
    gap: 0.5rem;
    padding: 0.4rem 0.7rem;
    overflow-y: auto;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    line-height: 1.33;
  }

  .open {
    padding-block: 0.6rem;
  }

  @container page ((width >= 52rem) or ((width >= 38rem) and (height < 28rem))) {
    .drill {
      grid-template: 'top top' auto 'cloth coach' minmax(7rem, 1fr) 'buttons coach' auto / minmax(0, 1fr) min(
          24rem,
          38%
        );
      gap: 0.6rem 1rem;
      max-height: 54rem;
      padding: 0.2rem 1.25rem 1rem;
    }

    .coach {
      --explanation-size: 1rem;
      --when-beside: grid;
      align-content: start;
      gap: 1rem;
      padding: 1.1rem;
      border-radius: var(--radius-large);
    }
  }

  @container page (width >= 38rem) and (height < 28rem) {
    .drill {
      gap: 0.3rem 0.6rem;
      padding: 0 0.6rem 0.4rem;
    }

    /* A keypad is too tall to share a column with the felt. */
    .drill:has(:global(form)) {
      grid-template:
        'top top' auto 'cloth coach' minmax(3.9rem, 1fr) 'cloth buttons' auto / minmax(0, 1fr)
        minmax(0, 1fr);
    }

    .coach {
      --explanation-size: 0.9rem;
      gap: 0.5rem;
      padding: 0.6rem 0.7rem;
    }
  }
</style>
