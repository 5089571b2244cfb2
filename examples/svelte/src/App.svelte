<script lang="ts">
  import 'cgi-elements';

  let speed = $state<number | null>(40);
  let running = $state(true);
  let pumps = $state(['P1', 'P2', 'P3']);
  let shown = $state(true);
</script>

<main>
  <cgi-gauge label="Speed" value={speed} unit="%" high-alarm={90}></cgi-gauge>
  <cgi-slider
    label="Setpoint"
    value={speed}
    disabled={!running}
    oncgi-change={({ detail }) => (speed = Number(detail.value))}
  ></cgi-slider>
  <cgi-lamp label="Pump" value={running}></cgi-lamp>
  {#if shown}
    <cgi-scene width="300" height="100" label="Pumps">
      {#each pumps as name, index (name)}
        <cgi-node id={name} x={50 + 100 * index} y="50" label={name} touchable={running}>
          <cgi-circle r="30" fill="var(--cgi-track)"></cgi-circle>
          <cgi-text y="5" text-anchor="middle">{name}</cgi-text>
          <cgi-path d="M-4-30 0-42 4-30Z">
            <cgi-behavior type="bind" value={speed} from="0 100" to="-90 90" property="rotation"
            ></cgi-behavior>
          </cgi-path>
        </cgi-node>
      {/each}
    </cgi-scene>
  {/if}
  <p>
    <button onclick={() => (running = !running)}>Start or stop</button>
    <button onclick={() => pumps.reverse()}>Reverse</button>
    <button onclick={() => (shown = !shown)}>Show or hide</button>
    <button onclick={() => (speed = null)}>Lose the signal</button>
  </p>
</main>
