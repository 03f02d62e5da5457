<!-- A whole number, with a button either side. Its value is what is typed, at once: leaving the box changes nothing. -->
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

  /** What is in the box while it is being typed in. It may be empty, or still short of `min`. */
  let typed = $state<string | null>(null);

  const within = (wanted: number) => Math.max(min, Math.min(max, Math.round(wanted) || 0));
  const shown = $derived(typed !== null && within(Number(typed)) === value ? typed : String(value));

  function set(wanted: number) {
    const next = within(wanted);
    if (next === value) return;
    value = next;
    onchange?.(next);
  }

  function type(box: HTMLInputElement) {
    if (box.valueAsNumber > max) box.valueAsNumber = max;
    typed = box.value;
    set(box.valueAsNumber);
  }
</script>

<span>
  <Button small aria-label="{label}: fewer" disabled={value <= min} onclick={() => set(value - step)}>−</Button>
  <input
    type="number"
    inputmode="numeric"
    aria-label={label}
    value={shown}
    {min}
    {max}
    style:width="{String(max).length + 2}ch"
    oninput={(event) => type(event.currentTarget)}
    onblur={() => (typed = null)}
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
