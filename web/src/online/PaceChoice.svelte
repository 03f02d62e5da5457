<!-- @component Whether a game by link is played live or by the day. -->
<script lang="ts">
  let { isByTheDay, onchoose }: { isByTheDay: boolean; onchoose: (isByTheDay: boolean) => void } = $props();
  const name = $props.id();
</script>

<div role="radiogroup" aria-label="Live, or by the day?">
  <label class="tick">
    <input type="radio" {name} checked={!isByTheDay} onchange={() => onchoose(false)} />
    <span>
      <b>Live.</b> <span class="soft">You are at your screens together, and each answers every question.</span>
    </span>
  </label>
  <label class="tick">
    <input type="radio" {name} checked={isByTheDay} onchange={() => onchoose(true)} />
    <span>
      <b>By the day.</b>
      <span class="soft">
        In the enemy’s turn of a battle your captain splits and re-rolls by the exact odds, inspires and chases.
      </span>
    </span>
  </label>
</div>
