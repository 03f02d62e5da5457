<!-- @component The words of one year. -->
<script lang="ts">
  import type { ChronicleYear } from '../../api/types';

  let { year }: { year: ChronicleYear } = $props();
</script>

<article>
  <h3>{year.name}: {year.title}</h3>
  {#each year.paragraphs as paragraph, place (place)}<p>{paragraph}</p>{/each}
</article>

<style>
  article {
    line-height: 1.3;
    overflow-wrap: anywhere;
  }
  h3 {
    margin-bottom: 0.4rem;
    font: 1rem / 1.25 var(--display);
    color: var(--gules);
  }
  p + p {
    margin-top: 0.5rem;
  }
  p:first-of-type::first-letter {
    float: left;
    padding: 0.08em 0.12em 0 0;
    font: 2.7em / 0.85 var(--display);
    color: var(--gules);
  }
</style>
