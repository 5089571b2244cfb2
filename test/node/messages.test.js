import { describe, it } from 'node:test';
import { expect } from 'chai';
import { defineWords, localize, message, onWordsChanged, TagStore } from 'cgi-elements/core';

describe('a message', () => {
  it('is looked up before its parameters are filled in', () => {
    defineWords('de', { '{limit} at {value}': '{limit} bei {value}', 'High alarm': 'Alarm hoch' });
    const limit = message('{limit} at {value}', { limit: message('High alarm'), value: 9.5 });
    const device = message('The device at {topic} has given no sign of life yet.', { topic: 'p1' });
    expect(localize(limit, 'de-DE')).to.equal('Alarm hoch bei 9,5');
    expect(localize(device, 'de')).to.equal('The device at p1 has given no sign of life yet.');
    expect(localize('Pump at rest', 'de')).to.equal('Pump at rest');
  });

  it('leaves a parameter as it is, whatever it holds', () => {
    defineWords('es', {
      On: 'Encendido',
      '{a} to {b}': '{a} a {b}',
      '{n} of {a}': '{n, plural, other {# de {a}}}',
    });
    for (const a of ['On', '{b}', "'{n}'", '<b>#</b>', '$&', '{n, plural, other {x}}']) {
      expect(localize(message('{a} to {b}', { a, b: 'B' }), 'es')).to.equal(`${a} a B`);
      expect(localize(message('{a} to {b}', { a, b: 'B' }), 'en')).to.equal(`${a} to B`);
      expect(localize(message('{n} of {a}', { a, n: 2 }), 'es')).to.equal(`2 de ${a}`);
    }
  });

  it('keeps braces that name no parameter', () => {
    const text = 'Send {"topic": 1} or {constructor}.';
    expect(localize(text, 'de')).to.equal(text);
  });
});

describe('a translation', () => {
  it('takes apostrophes, "<", "#" and other braces as text', () => {
    defineWords('fr', {
      'For {tag}': "Pour l'{tag} d''ici <b> n° #1 { } {",
      '{n} active': "{n, plural, one {# d'<active>} other {l'# actives}} #'",
    });
    const active = (n) => localize(message('{n} active', { n }), 'fr');
    expect(localize(message('For {tag}', { tag: 'eau' }), 'fr')).to.equal(
      "Pour l'eau d''ici <b> n° #1 { } {",
    );
    expect([active(1), active(2)]).to.deep.equal(["1 d'<active> #'", "l'2 actives #'"]);
  });

  it('has the plural forms of its language', () => {
    defineWords('pl', {
      '{n} active':
        '{n, plural, =0 {brak} one {# aktywny} few {# aktywne} many {# aktywnych} other {# aktywnego}}',
    });
    expect(
      [0, 1, 3, 5, 22, 1.5].map((n) => localize(message('{n} active', { n }), 'pl-PL')),
    ).to.deep.equal([
      'brak',
      '1 aktywny',
      '3 aktywne',
      '5 aktywnych',
      '22 aktywne',
      '1,5 aktywnego',
    ]);
  });

  it('is refused if it cannot be filled in', () => {
    const define = (text) => () => defineWords('cs', { '{n} active': text });
    expect(define('{n, plural, one {#}}')).to.throw('cannot be read');
    expect(define('{count, plural, other {#}}')).to.throw('with {n} in it');
    expect(define('{n, plural, other {{n, date}}}')).to.throw('can only be a plural');
    expect(define('aktivní')).to.throw('with {n} in it');
  });

  it('is announced until the listener is stopped', () => {
    const heard = [];
    const stop = onWordsChanged(() => heard.push(localize('Off', 'it')));
    defineWords('it', { Off: 'Spento' });
    stop();
    defineWords('it', { Off: 'Arrestato' });
    expect(heard).to.deep.equal(['Spento']);
  });

  it('does not change the reason that a script gets', async () => {
    defineWords('en', { 'There is no tag {tag}.': 'Unknown: {tag}' });
    expect((await new TagStore().write('p', 1)).reason).to.equal('There is no tag "p".');
  });
});
