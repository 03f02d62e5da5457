<!-- @component The account book: every house's fortune as a chart, one house's entries, and all of it as CSV. -->
<script lang="ts">
  import Scroll from '~icons/game-icons/scroll-unfurled';
  import { download, messageOf } from '../../api/client';
  import type { LedgerRow } from '../../api/types';
  import Button from '../../ui/Button.svelte';
  import Notice from '../../ui/Notice.svelte';
  import Panel from '../../ui/Panel.svelte';
  import { spelt } from '../../ui/words';
  import { useDesk } from '../desk.svelte';
  import { iconOf } from '../icons';
  import { figure, ordinal } from '../words';
  import Fortunes from './Fortunes.svelte';
  import HousePicker from './HousePicker.svelte';

  const REASONS: Record<string, string> = {
    opening: 'In the chest',
    fee: 'Disbanding fee',
    winter: 'Winter quarters',
    service: 'Foreign service',
    church: 'To the Church',
    election: 'Gift to an elector',
    demoralisation: 'Lifting demoralisation',
  };

  const desk = useDesk();
  const { game } = desk;
  let rows = $state.raw<LedgerRow[]>([]);
  let fault = $state<string>();
  let house = $state(desk.realm.own?.id ?? desk.realm.scene.houses[0]?.id ?? '');

  const length = $derived(game.reply.log_length);
  $effect(() => {
    let isCurrent = length >= 0;
    const timer = setTimeout(() => {
      game.api.get('/ledger').then(
        (book) => isCurrent && ([rows, fault] = [book.rows, undefined]),
        (error) => (fault = messageOf(error)),
      );
    });
    return () => {
      isCurrent = false;
      clearTimeout(timer);
    };
  });

  /** The house's entries by month, the latest first. */
  const months = $derived.by(() => {
    const found: { name: string; entries: (LedgerRow & { balance: number })[] }[] = [];
    let balance = 0;
    for (const row of rows.filter((it) => it.house === house && (it.marks || it.success))) {
      const name = desk.realm.dated(row);
      if (found[0]?.name !== name) found.unshift({ name, entries: [] });
      found[0]?.entries.unshift({ ...row, balance: (balance += row.marks) });
    }
    return found;
  });

  const save = () =>
    download(game.api.raw.get('/ledger.csv'), 'account-book.csv').catch((error) => game.refuse(messageOf(error)));
</script>

<Panel title="The account book" icon={iconOf('give')}>
  {#snippet aside()}<Button small icon={Scroll} onclick={save}>Save as CSV</Button>{/snippet}
  <Notice text={fault} />
  <Fortunes {rows} {house} />
  <HousePicker bind:house />
  <table class="ruled small">
    <thead>
      <tr>
        <th scope="col">The {desk.realm.house(house)?.name}</th><th scope="col" class="figure">Marks</th><th
          scope="col"
          class="figure"
        >
          Balance
        </th>
      </tr>
    </thead>
    {#each months as { name, entries } (name)}
      <tbody>
        <tr><th scope="rowgroup" colspan="3">{name}</th></tr>
        {#each entries as entry, index (index)}
          <tr>
            <td>
              {REASONS[entry.reason] ?? spelt(entry.reason)}{entry.army &&
                `, ${ordinal(entry.army)} army`}{#if entry.success && !entry.marks}<i class="good">: waived</i>{/if}
            </td>
            <td class={['figure', entry.marks < 0 ? 'bad' : 'good']}>
              {entry.marks > 0 ? '+' : ''}{figure(entry.marks)}
            </td>
            <td class="figure">{figure(entry.balance)}</td>
          </tr>
        {/each}
      </tbody>
    {/each}
  </table>
</Panel>

<style>
  [scope='rowgroup'] {
    font: 0.75rem / 1.4 var(--display);
    background: var(--parchment-deep);
  }
</style>
