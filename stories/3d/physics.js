import 'cgi-elements/physics';

/** What a page with no bundler needs in place of the import above. */
export const PHYSICS = {
  setup: `<!-- In the folder of your page, run: npm install @dimforge/rapier3d-compat -->
<!-- Put the import map before the script that loads cgi.js. physics.js is beside cgi.js. -->
<script type="importmap">
  { "imports": { "@dimforge/rapier3d-compat": "./node_modules/@dimforge/rapier3d-compat/dist/rapier.mjs" } }
</script>
<script type="module" src="physics.js"></script>`,
};
