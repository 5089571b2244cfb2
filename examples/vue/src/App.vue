<script setup lang="ts">
import 'cgi-elements';
import { ref } from 'vue';

const speed = ref<number | null>(40);
const running = ref(true);
const pumps = ref(['P1', 'P2', 'P3']);
const shown = ref(true);
</script>

<template>
  <main>
    <cgi-gauge label="Speed" :value="speed" unit="%" :high-alarm="90" />
    <cgi-slider
      label="Setpoint"
      :value="speed"
      :disabled="!running"
      @cgi-change="speed = Number($event.detail.value)"
    />
    <cgi-lamp label="Pump" :value="running" />
    <cgi-scene v-if="shown" width="300" height="100" label="Pumps">
      <cgi-node
        v-for="(name, index) in pumps"
        :id="name"
        :key="name"
        :x="50 + 100 * index"
        y="50"
        :label="name"
        :touchable="running"
      >
        <cgi-circle r="30" fill="var(--cgi-track)" />
        <cgi-text y="5" text-anchor="middle">{{ name }}</cgi-text>
        <cgi-path d="M-4-30 0-42 4-30Z">
          <cgi-behavior type="bind" :value="speed" from="0 100" to="-90 90" property="rotation" />
        </cgi-path>
      </cgi-node>
    </cgi-scene>
    <p>
      <button @click="running = !running">Start or stop</button>
      <button @click="pumps.reverse()">Reverse</button>
      <button @click="shown = !shown">Show or hide</button>
      <button @click="speed = null">Lose the signal</button>
    </p>
  </main>
</template>
