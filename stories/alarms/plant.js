/** Alarms in several states, under names of their own for each story. */
export const plant = (area) => `<cgi-tag-group name-prefix="${area}/">
  <cgi-tag name="tripped" type="boolean" value="true">
    <cgi-alarm message="Pump 1 tripped" priority="critical"></cgi-alarm>
  </cgi-tag>
  <cgi-tag name="filter" states="Clean, Clogged" value="Clogged">
    <cgi-alarm message="Filter clogged" when="Clogged" priority="low"></cgi-alarm>
  </cgi-tag>
  <cgi-tag name="door" type="boolean" value="true">
    <cgi-alarm message="Door open" out-of-service></cgi-alarm>
  </cgi-tag>
</cgi-tag-group>
<cgi-source type="simulator">
  <cgi-tag name="${area}/pressure" min="0" max="10" unit="bar" high-warning="7.5" high-alarm="9" period="20s" failure="dropout">
    <cgi-alarm message="Discharge pressure" deadband="0.2"></cgi-alarm>
  </cgi-tag>
</cgi-source>`;
