<!-- The units picked so far, with the points and any limit that is broken. -->
<script lang="ts">
  import type { ArmyList, RosterLine, RosterSheet, SizeRules } from '../api/types';
  import Cited from '../rules/Cited.svelte';
  import Button from '../ui/Button.svelte';
  import Meter from '../ui/Meter.svelte';
  import Notice from '../ui/Notice.svelte';
  import Panel from '../ui/Panel.svelte';
  import Stepper from '../ui/Stepper.svelte';
  import TextBox from '../ui/TextBox.svelte';
  import { capital, counted } from '../ui/words';

  interface Props {
    lines: RosterLine[];
    list?: ArmyList;
    sheet?: RosterSheet;
    unitSize?: SizeRules | null;
    /** What the player means to spend. */
    points: number;
    fault: string;
  }

  let { lines = $bindable(), list, sheet, unitSize, points, fault }: Props = $props();
  const isLeader = (line: RosterLine) => list?.leaders.some(({ name }) => name === line.unit);
  const spent = $derived(sheet?.points ?? 0);
</script>

<Panel title="Your force" boxed>
  <p role="status" class={{ bad: spent > points }}>
    <b>{spent} of {points} points</b>{#if spent > points}, {spent - points} over{/if} · {counted(
      sheet?.bases ?? 0,
      'base',
    )}
  </p>
  <div class="row">
    <Meter value={spent} max={points} label="Points spent" colour={spent > points ? 'var(--bad)' : 'var(--good)'} />
  </div>
  {#each lines as line, place (line)}
    <div class="line" role="group" aria-label={line.unit}>
      <label class="field">
        <span class={['small', line.name ? 'soft' : 'unseen']}>{line.unit}</span>
        <TextBox
          placeholder={line.unit}
          value={line.name}
          maxlength={60}
          onchange={(name) => (line.name = name || null)}
        />
      </label>
      {#if !isLeader(line)}<Stepper label="Bases" bind:value={line.bases} min={1} max={8} />{/if}
      <Button kind="quiet" aria-label="Remove" onclick={() => lines.splice(place, 1)}>×</Button>
    </div>
    {#if unitSize && !isLeader(line)}
      {#if line.bases <= unitSize.small}
        <p class="small soft size"><Cited text="Small, and so brittle in the full game (B31)." /></p>
      {:else if line.bases > unitSize.large}
        <p class="small soft size">
          <Cited text="In the full game each base beyond {unitSize.large} adds to its fight strength (B31)." />
        </p>
      {/if}
    {/if}
  {:else}
    <p class="soft">Add units from the list, have a force picked, or import a roster in CSV or TOML.</p>
  {/each}
  <Notice text={fault} />
  {#if sheet}
    {#each sheet.broken_limits as { text }, place (place)}
      <p class="bad small"><b aria-hidden="true">!</b> {capital(text)}</p>
    {:else}
      <p class="good small">It keeps to the list's limits.</p>
    {/each}
  {/if}
</Panel>

<style>
  .line {
    display: flex;
    gap: 0.4rem;
    align-items: end;
  }
  .size {
    margin-top: -0.4rem;
  }
  .field {
    flex: 1;
    min-width: 0;
  }
  label :global(input::placeholder) {
    color: var(--ink);
    opacity: 1;
  }
</style>
