/** Fermenters, under names of their own for each story. */
export const cellar = (area) => `<cgi-source type="simulator">
  <cgi-repeat count="30">
    <template>
      <cgi-tag-group name-prefix="${area}/fv{item}/">
        <cgi-tag name="temp" min="0" max="25" from="8" to="20" unit="°C" high-warning="18" period="2min"></cgi-tag>
        <cgi-tag name="sp" min="0" max="25" unit="°C" value="12" answer-after="500ms"></cgi-tag>
      </cgi-tag-group>
    </template>
  </cgi-repeat>
</cgi-source>`;
