<!-- The frame of every screen that is not a game: a bar with the way home, and a sheet of parchment. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    title: string;
    /** A line under the title. */
    about?: string;
    /** The sheet's greatest width, in rem. */
    width?: number;
    actions?: Snippet;
    children: Snippet;
  }

  let { title, about, width = 62, actions, children }: Props = $props();
</script>

<svelte:head><title>{title} · Michaelmas</title></svelte:head>

<div class="desk oak">
  <header class="row spread screen-only" style:max-width="{width}rem">
    <a href="#/"><span aria-hidden="true">‹</span> Michaelmas</a>
    <div class="row">{@render actions?.()}</div>
  </header>
  <main class="parchment stack" style:max-width="{width}rem">
    <div class="title">
      <h1>{title}</h1>
      {#if about}<p class="soft">{about}</p>{/if}
    </div>
    {@render children()}
  </main>
</div>

<style>
  .desk {
    min-height: 100dvh;
    padding: 0 1rem 2rem;
  }
  header {
    min-height: 3rem;
    margin: 0 auto;
  }
  a {
    padding: 0.5rem 0;
    font-family: var(--display);
    color: var(--gilt);
    text-decoration: none;
  }
  main {
    gap: 1.1rem;
    margin: 0 auto;
    padding: 1.6rem 2rem 2rem;
    border-radius: var(--radius);
    outline: 1px solid var(--rule);
    outline-offset: -7px;
    box-shadow:
      inset 0 0 60px rgb(140 100 40 / 18%),
      var(--float);
  }
  .title {
    text-align: center;
  }
  h1 {
    color: var(--gules);
  }
  @media (max-width: 800px) {
    .desk {
      padding: 0;
    }
    header {
      padding: 0 0.8rem;
    }
    main {
      min-height: calc(100dvh - 3rem);
      padding: 1rem 0.8rem 2rem;
      border-radius: 0;
      outline: none;
    }
  }
  @media print {
    main {
      padding: 0;
      outline: none;
      box-shadow: none;
    }
  }
</style>
