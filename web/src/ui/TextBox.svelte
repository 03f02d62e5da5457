<!-- Text whose value is what is typed, at once, less the spaces at its ends. With `rows`, it has several lines. -->
<script lang="ts">
  import type { HTMLAttributes } from 'svelte/elements';

  interface Props extends Omit<HTMLAttributes<HTMLElement>, 'onchange'> {
    value: string | null | undefined;
    rows?: number;
    size?: number;
    maxlength?: number;
    onchange: (text: string) => void;
  }

  let { value, rows, onchange, ...rest }: Props = $props();
  /** Shown until the box is left, for the owner may tidy the value, or put a default in place of none. */
  let typed = $state<string | null>(null);

  const box = $derived({
    ...rest,
    value: typed ?? value ?? '',
    oninput: ({ currentTarget }: { currentTarget: { value: string } }) =>
      onchange((typed = currentTarget.value).trim()),
    onblur: () => (typed = null),
  });
</script>

{#if rows}<textarea {rows} {...box}></textarea>{:else}<input {...box} />{/if}
