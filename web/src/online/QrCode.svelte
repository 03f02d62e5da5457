<script lang="ts">
  import { renderSVG } from 'uqr';

  let { text, label }: { text: string; label: string } = $props();
  const picture = $derived(renderSVG(text, { ecc: 'M', border: 4 }));
</script>

<img
  src="data:image/svg+xml,{encodeURIComponent(picture)}"
  alt={label}
  {@attach (code) => code.scrollIntoView({ block: 'nearest' })}
/>

<style>
  img {
    display: block;
    flex: none;
    width: 15rem;
    height: 15rem;
    margin: 0.4rem auto;
    border: 1px solid var(--rule);
  }
</style>
