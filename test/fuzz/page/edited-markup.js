import { behavior, repeat } from './markup.js';

// Each behavior has a property of its own to set, whatever type it is given, since the result of
// two chains on one property depends on which wrote last.
const step = (type, property, more, ...inner) =>
  behavior(`${type} property="${property}" ${more}`, ...inner);

export const MARKUP = `
<cgi-tag class="p" name="p" max="50" unit="bar"></cgi-tag>
<cgi-tag-group name-prefix=""><cgi-tag class="q" name="q" high-alarm="5"></cgi-tag></cgi-tag-group>
<cgi-scene width="120" height="120">
  <cgi-node id="a" x="10">
    <cgi-rect id="b" width="40" height="30" fill="red">
      ${step('value', 'z', 'tag="p"', step('map', 'rotation', 'from="0 50" to="0 20"', step('set', 'y', '')))}
    </cgi-rect>
    <cgi-circle id="c" cx="40" cy="40" r="20" fill="blue"></cgi-circle>
  </cgi-node>
  <cgi-text y="100" text="Pump">${step('value', 'scale-y', 'value="2"', step('set', 'scale-x', 'target="#c"'))}</cgi-text>
  <cgi-gauge x="50" y="50" width="70" height="70" tag="q" ease="0"><cgi-zone from="0" to="40" color="green"></cgi-zone></cgi-gauge>
  ${repeat('count="2"', '<cgi-rect x="{index * 12}" y="70" width="9" height="9" fill="green"></cgi-rect>')}
  <fuzz-frame size="14"><cgi-path d="M0 0L30 9 9 30Z" fill="orange">${step('fuzz-shift', 'x', 'value="9"')}</cgi-path></fuzz-frame>
</cgi-scene>
<cgi-scene width="120" height="120"><cgi-rect id="d" x="60" width="30" height="30" fill="teal"></cgi-rect></cgi-scene>
<cgi-bar tag="p" ease="0"></cgi-bar>`;
