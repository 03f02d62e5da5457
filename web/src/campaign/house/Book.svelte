<!-- @component The account book: every house's fortune as a chart, one house's entries, and all of it as CSV. -->
<script lang="ts">
  import Scroll from '~icons/game-icons/scroll-unfurled';
  import { messageOf, saveFile } from '../../api/client';
  import type { LedgerRow } from '../../api/types';
  import Button from '../../ui/Button.svelte';
  import Notice from '../../ui/Notice.svelte';
  import Panel from '../../ui/Panel.svelte';
  import { useCampaign } from '../state/campaign.svelte';
  import { iconOf } from '../icons';
  import { figure, signed } from '../words';
  import Fortunes from './Fortunes.svelte';
  import HousePicker from './HousePicker.svelte';

  const campaign = useCampaign();
  const { game } = campaign;
  let rows = $state.raw<LedgerRow[]>([]);
  let fault = $state<string>();
  let house = $state(campaign.realm.own?.id ?? campaign.realm.scene.houses[0]?.id ?? '');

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
    const found: { name: string; entries: LedgerRow[] }[] = [];
    for (const row of rows.filter((it) => it.house === house && (it.marks || it.waived))) {
      const name = row.date;
      if (found[0]?.name !== name) found.unshift({ name, entries: [] });
      found[0]?.entries.unshift(row);
    }
    return found;
  });

  async function save() {
    try {
      const csv = await (await game.api.raw.get('/ledger.csv')).blob();
      // Without a byte-order mark, Excel misreads accents.
      saveFile(new Blob(['\ufeff', csv]), 'account-book.csv');
    } catch (error) {
      game.refuse(messageOf(error));
    }
  }
</script>

<Panel title="The account book" icon={iconOf('give')}>
  {#snippet aside()}<Button small icon={Scroll} onclick={save}>Save as CSV</Button>{/snippet}
  <Notice text={fault} />
  <Fortunes {rows} {house} />
  <HousePicker bind:house />
  <table class="ruled small">
    <thead>
      <tr>
        <th scope="col">The {campaign.realm.house(house)?.name}</th><th scope="col" class="figure">Marks</th><th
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
              {entry.text}{#if entry.waived}<i class="good">, waived</i>{/if}
            </td>
            <td class={['figure', entry.marks < 0 ? 'bad' : 'good']}>
              {signed(entry.marks)}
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
