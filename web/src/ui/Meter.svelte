<!-- A bar for a chance or for progress. Put its figure in words beside it. -->
<script lang="ts">
  let {
    value,
    max = 1,
    label,
    colour = 'var(--gules)',
  }: { value: number; max?: number; label: string; colour?: string } = $props();
</script>

<span role="meter" aria-label={label} aria-valuemin={0} aria-valuemax={max} aria-valuenow={Math.min(value, max)}>
  <span style:width="{Math.min(100, (value / (max || 1)) * 100)}%" style:background={colour}></span>
</span>

<style>
  [role='meter'] {
    display: block;
    flex: 1;
    min-width: 2rem;
    height: 0.55rem;
    overflow: hidden;
    background: var(--parchment-deep);
    border: 1px solid var(--ink-soft);
    border-radius: 2px;
  }
  span span {
    display: block;
    height: 100%;
    transition: width var(--glide);
  }
</style>
