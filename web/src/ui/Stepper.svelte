<!-- A small whole number, with a button either side. -->
<script lang="ts">
  import Button from './Button.svelte';

  interface Props {
    value: number;
    label: string;
    min?: number;
    max?: number;
    step?: number;
    onchange?: (value: number) => void;
  }

  let { value = $bindable(), label, min = 0, max = 9999, step = 1, onchange }: Props = $props();

  function set(wanted: number): number {
    const next = Math.max(min, Math.min(max, Math.round(wanted) || 0));
    value = next;
    onchange?.(next);
    return next;
  }
</script>

<span>
  <Button small aria-label="{label}: fewer" disabled={value <= min} onclick={() => set(value - step)}>−</Button>
  <input
    type="number"
    inputmode="numeric"
    aria-label={label}
    {value}
    {min}
    {max}
    style:width="{String(max).length + 2}ch"
    onchange={({ currentTarget: box }) => (box.valueAsNumber = set(box.valueAsNumber))}
  />
  <Button small aria-label="{label}: more" disabled={value >= max} onclick={() => set(value + step)}>+</Button>
</span>

<style>
  span {
    display: inline-flex;
    gap: 0.2rem;
    align-items: center;
  }
  input {
    min-height: 1.9rem;
    padding: 0;
    font-weight: 700;
    text-align: center;
    appearance: textfield;
  }
  input::-webkit-inner-spin-button {
    appearance: none;
  }
</style>
