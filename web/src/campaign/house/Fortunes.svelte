<!-- @component Each house's treasury less its debt, month by month. The dear months are shaded. -->
<script lang="ts">
  import type { LedgerRow } from '../../api/types';
  import Shield from '../../ui/Shield.svelte';
  import { useCampaign } from '../state/campaign.svelte';
  import { brief, marks, MONTHS } from '../words';

  let { rows, house }: { rows: LedgerRow[]; house: string } = $props();
  const campaign = useCampaign();
  const [LEFT, RIGHT, TOP, BOTTOM] = [36, 312, 10, 168];

  const time = ({ year, month }: Pick<LedgerRow, 'year' | 'month'>) => (year - 1) * 12 + MONTHS.indexOf(month);
  const years = $derived(Math.max(1, ...rows.map(({ year }) => year)));
  const now = $derived(Math.max(time(campaign.realm.scene), ...rows.map(time)) + 1);
  const lines = $derived(
    campaign.realm.scene.houses.map(({ id }) => {
      const own = rows.filter((row) => row.house === id);
      const ends = Array.from({ length: now }, (_, month) => own.findLast((row) => time(row) <= month)?.balance ?? 0);
      return { id, balances: [own[0]?.balance ?? 0, ...ends] };
    }),
  );
  const all = $derived(lines.flatMap(({ balances }) => balances));
  const step = $derived.by(() => {
    const rough = Math.max(Math.max(...all) - Math.min(0, ...all), 1000) / 4;
    const power = 10 ** Math.floor(Math.log10(rough));
    return power * ([1, 2, 2.5, 5].find((times) => times * power >= rough) ?? 10);
  });
  const [low, high] = $derived([
    Math.floor(Math.min(0, ...all) / step),
    Math.max(1, Math.ceil(Math.max(...all) / step)),
  ]);
  const x = (month: number) => LEFT + ((RIGHT - LEFT) * month) / Math.max(years * 12, now);
  const y = (balance: number) => BOTTOM - ((BOTTOM - TOP) * (balance / step - low)) / (high - low);

  /** Shields stand at the lines' ends, side by side where they would overlap. */
  const ends = $derived.by(() => {
    const placed: { id: string; down: number; across: number }[] = [];
    for (const { id, balances } of lines) {
      const down = y(balances.at(-1) ?? 0);
      let across = x(now) + 2;
      while (placed.some((other) => other.across === across && Math.abs(other.down - down) < 13)) across += 12;
      placed.push({ id, down, across });
    }
    return placed;
  });
  const says = $derived(
    lines.map(({ id, balances }) => `${campaign.realm.house(id)?.name} ${marks(balances.at(-1) ?? 0)}`),
  );
</script>

<svg viewBox="0 0 350 188" role="img" aria-label="Treasury less debt, month by month. Now: {says.join('; ')}.">
  {#each { length: years }, year (year)}
    <rect x={x(year * 12 + 5)} y={TOP} width={x(3) - x(0)} height={BOTTOM - TOP} fill="#f4d5a4" />
    <path class="rule" d="M{x(year * 12)} {TOP}V{BOTTOM + 5}" />
    {#if years > 1}<text x={x(year * 12 + 6)} y="183" text-anchor="middle">
        {campaign.realm.scene.first_year + year}
      </text>{/if}
  {/each}
  {#each years > 1 ? [] : MONTHS as month, place (month)}
    <text x={x(place + 0.5)} y="183" text-anchor="middle">{month.charAt(0).toUpperCase()}</text>
  {/each}
  {#each { length: high - low + 1 }, tick (tick)}
    {const balance = $derived((low + tick) * step)}
    <path class={balance ? 'rule' : 'nought'} d="M{LEFT} {y(balance)}H{RIGHT}" />
    <text x={LEFT - 4} y={y(balance) + 4} text-anchor="end">{brief(balance)}</text>
  {/each}
  {#each lines as { id, balances } (id)}
    <polyline
      points={balances.map((balance, month) => `${x(month)},${y(balance)}`).join(' ')}
      stroke={campaign.realm.arms(id).colour}
      stroke-width={id === house ? 3.2 : 1.4}
    />
  {/each}
  {#each ends as { id, down, across } (id)}<Shield
      arms={campaign.realm.arms(id)}
      x={across}
      y={down - 7}
      width="12"
      height="14"
    />{/each}
</svg>
<p class="soft small">Treasury less debt. September to November is shaded.</p>

<style>
  svg {
    max-height: 14rem;
    overflow: visible;
  }
  text {
    font-size: 13px;
    fill: var(--ink-soft);
  }
  .rule {
    stroke: var(--rule);
    stroke-width: 0.6;
  }
  .nought {
    stroke: var(--ink);
  }
  polyline {
    fill: none;
    stroke-linejoin: round;
  }
</style>
