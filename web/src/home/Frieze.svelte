<!-- Two hosts meet along an embroidered band. -->
<script lang="ts">
  import Archer from '~icons/game-icons/bowman';
  import Castle from '~icons/game-icons/castle';
  import Cavalry from '~icons/game-icons/cavalry';
  import Ship from '~icons/game-icons/drakkar';
  import Knight from '~icons/game-icons/mounted-knight';
  import Oak from '~icons/game-icons/oak';
  import Pikeman from '~icons/game-icons/pikeman';

  const WOOLS = ['#9a2420', '#1f4a86', '#a87d1c', '#2c5f2d'];
  const HOSTS = [
    [Knight, Knight, Cavalry, Archer, Archer, Oak, Ship, Ship],
    [Pikeman, Pikeman, Pikeman, Archer, Archer, Knight, Oak, Castle],
  ];
</script>

<div class="frieze" aria-hidden="true">
  {#each HOSTS as host, side (side)}
    <div class={['host', { second: side }]}>
      {#each host as Figure, place (place)}<Figure color={WOOLS[(place + side) % WOOLS.length]} />{/each}
    </div>
  {/each}
</div>

<style>
  .frieze {
    --hem: repeating-linear-gradient(60deg, #9a2420 0 4px, #e9dbb6 4px 9px, #1f4a86 9px 13px, #e9dbb6 13px 18px);
    display: flex;
    gap: 1.2rem;
    padding: 0.75rem 0 0.55rem;
    overflow: hidden;
    font-size: clamp(2.1rem, 4vw, 2.9rem);
    background:
      var(--hem) top / 100% 5px no-repeat,
      var(--hem) bottom / 100% 5px no-repeat,
      rgb(233 219 182 / 60%);
  }
  .host {
    display: flex;
    flex: 1;
    flex-direction: row-reverse;
    gap: 0.2rem;
    min-width: 0;
  }
  .host > :global(svg) {
    flex: none;
  }
  .second {
    scale: -1 1;
  }
</style>
