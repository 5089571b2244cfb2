// This page must not have <cgi-recipe> at first, and so cannot use support.js.
import { expect } from 'chai';
import 'cgi-elements/controls';
import { settled, tags } from 'cgi-elements/core';

it('a control sends nothing before its recipe has loaded, and is held from then on', async () => {
  tags.set('late', false);
  document.body.innerHTML = '<cgi-recipe><cgi-switch tag="late"></cgi-switch></cgi-recipe>';
  const { shadowRoot } = document.querySelector('cgi-switch');
  const press = async () => {
    await settled();
    shadowRoot.querySelector('.body').click();
    await settled();
    return shadowRoot.querySelector('.status').textContent.trim();
  };
  expect(await press()).to.equal('Not sent: the recipe has not loaded');
  await import('cgi-elements/recipe');
  expect(await press()).to.equal('To send: On');
  expect(tags.get('late').value).to.equal(false);
});
