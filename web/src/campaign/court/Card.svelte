<!-- @component C45: the face of a card. -->
<script lang="ts">
  import type { SceneCard } from '../../api/types';
  import { FACES } from './faces';

  let { card }: { card: SceneCard } = $props();
  const { Picture, tincture } = $derived(FACES[card.effect]);
</script>

<article aria-label={card.name} style:--tincture={tincture}>
  <h3>{card.name}</h3>
  <div class="picture"><Picture /></div>
  <p class="does">{card.does}</p>
  {#if card.about}<p class="about">{card.about}</p>{/if}
</article>

<style>
  article {
    display: flex;
    flex: none;
    flex-direction: column;
    gap: 0.3rem;
    width: 10.6rem;
    min-height: 15rem;
    padding: 0.6rem 0.65rem 0.65rem;
    line-height: 1.1;
    text-align: center;
    overflow-wrap: anywhere;
    background: var(--grain, none) var(--vellum);
    border: 4px solid var(--tincture);
    border-radius: 10px;
    box-shadow:
      inset 0 0 0 1px var(--gilt),
      inset 0 0 0 3px var(--vellum),
      inset 0 0 0 4px var(--rule),
      0 2px 6px rgb(30 18 8 / 45%);
  }
  h3 {
    font-size: 0.8rem;
    color: var(--tincture);
  }
  /* A gilt figure under an arch, on the diapered ground of a miniature. */
  .picture {
    display: grid;
    place-items: center;
    height: 4.9rem;
    font-size: 2.9rem;
    color: #f3d98b;
    background:
      repeating-linear-gradient(45deg, rgb(255 255 255 / 11%) 0 1px, transparent 1px 8px),
      repeating-linear-gradient(-45deg, rgb(255 255 255 / 11%) 0 1px, transparent 1px 8px), var(--tincture);
    border: 2px solid var(--gilt);
    border-radius: 50% 50% 2px 2px / 45% 45% 2px 2px;
    box-shadow: 0 0 0 1px var(--gilt-deep);
  }
  .picture > :global(svg) {
    filter: drop-shadow(0 1px 1px rgb(0 0 0 / 60%));
  }
  .does {
    margin-block: auto;
    font-size: 0.86rem;
    font-weight: 700;
  }
  .about {
    padding-top: 0.3rem;
    font-size: 0.8rem;
    font-style: italic;
    color: var(--ink-soft);
    border-top: 1px solid var(--rule);
  }
</style>
