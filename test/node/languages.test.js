import { readdirSync } from 'node:fs';
import { describe, it } from 'node:test';
import { expect } from 'chai';
import fc from 'fast-check';
import {
  defineLabels,
  defineWords,
  localize,
  message,
  settled,
  translateLabel,
} from 'cgi-elements/core';
import { lookOf } from 'cgi-elements/kit';
import { readLabels } from '../../dist/lib/markup/label-table.js';
import { PHRASES } from '../../scripts/generate/phrases.mjs';

const LANGUAGES = readdirSync('src/i18n/languages').map((file) => file.replace('.ts', ''));
const wordsOf = async (lang) => (await import(`../../dist/lib/i18n/languages/${lang}.js`)).words;
const placeholdersOf = (text) => [...new Set(text.match(/\{[^}]*\}/g))].sort();

async function loaded(words, lang) {
  localize(words, lang);
  await settled();
  return localize(words, lang);
}

describe('the shipped languages', () => {
  it('are six', () => {
    expect(LANGUAGES).to.deep.equal(['de', 'es', 'fr', 'ja', 'pt', 'zh']);
  });

  for (const lang of LANGUAGES) {
    it(`${lang} has every phrase, with the same placeholders`, async () => {
      const words = await wordsOf(lang);
      const phrases = Object.values(PHRASES).flat();
      expect(phrases.filter((id) => !(id in words))).to.deep.equal([]);
      for (const [id, text] of Object.entries(words)) {
        for (const form of [text].flat())
          expect(placeholdersOf(form), id).to.deep.equal(placeholdersOf(id));
        if (Array.isArray(text)) expect(id, 'A plural counts {n}').to.include('{n}');
      }
    });

    it(`${lang} has words for the built-in states that bring the same look`, async () => {
      const words = await wordsOf(lang);
      for (const id of ['On', 'Off', 'Running', 'Stopped', 'Open', 'Closed', 'Function check'])
        expect(lookOf(words[id]), words[id]).to.equal(lookOf(id));
      const breaker = { words: ['Open', 'Closed'] };
      const contacts = ['Open (contact)', 'Closed (contact)'].map((id) => words[id]);
      expect(contacts.map((word) => lookOf(word, breaker))).to.deep.equal(['off', 'on']);
      for (const pair of [
        ['Dead', 'Live'],
        ['Branch', 'Straight'],
        ['Crossed', 'Straight'],
      ]) {
        const looksOn = (symbol) => pair.map((id) => lookOf(words[id], symbol));
        expect(looksOn({ words: pair }), `${pair}`).to.deep.equal(['off', 'on']);
        expect(looksOn(breaker), `${pair}`).to.deep.equal(['other', 'other']);
      }
    });
  }

  it('serve each region, but Simplified Chinese does not stand in for Traditional', async () => {
    for (const lang of ['de', 'DE-ch', 'de_AT']) expect(await loaded('Off', lang)).to.equal('Aus');
    for (const lang of ['zh', 'zh-CN', 'zh-SG', 'zh-Hans', 'zh-Hans-HK'])
      expect(await loaded('No data', lang), lang).to.equal('无数据');
    for (const lang of ['zh-TW', 'zh-Hant', 'zh_HK', 'zh-MO', 'zh-Hant-CN', 'den', 'constructor'])
      expect(await loaded('No data', lang), lang).to.equal('No data');
    defineWords('zh-Hant', { 'No data': '無資料' });
    expect(localize('No data', 'zh-TW')).to.equal('無資料');
    expect(localize('constructor', 'de')).to.equal('constructor');
  });

  it("lose against the page's words, whichever come first", async () => {
    defineWords('pt', { Shelve: 'Arquivar' });
    expect(await loaded('Acknowledge', 'pt-BR')).to.equal('Reconhecer');
    defineWords('pt', { Unshelve: 'Desarquivar' });
    const texts = ['Shelve', 'Unshelve'].map((id) => localize(id, 'pt-BR'));
    expect(texts).to.deep.equal(['Arquivar', 'Desarquivar']);
  });

  it('have plurals', async () => {
    const active = (n) => loaded(message('{n} active', { n }), 'es');
    expect([await active(1), await active(2)]).to.deep.equal(['1 activa', '2 activas']);
  });
});

describe('the name of a state', () => {
  const LOOKS = {
    off: "Aus, STEHT, Zu, Arrêt, ARRET, À l’arrêt, a l'arret, Fermée, Parada, Desligado, 停止, 关, 閉, ｵﾌ",
    on: 'Ein, Läuft, LAEUFT, lauft, La\u0308uft, In_Betrieb, en  marche, Abierta, EM OPERACAO, 运行, 運行, 運転中, 開',
    moving: 'Öffnet, oeffnet, SCHLIESST, Démarrage, Cerrando, 启动中, 起動中',
    fault: 'Störung, STOERUNG, Défaut, Avería, Falha, 故障, 異常, トリップ, ＡＬＡＲＭ',
    // Unknown, or read in two ways.
    other: 'Spülen, Alto, Desarmado, Default, Nicht aus, 停止中, constructor, ',
  };
  for (const [look, names] of Object.entries(LOOKS)) {
    it(`brings the look ${look}`, () => {
      for (const name of names.split(', ')) expect(lookOf(name), name).to.equal(look);
    });
  }

  it('is read in the language of the other states, where languages differ', () => {
    const among = (name, lang) => lookOf('停止中', { states: [{ name }], lang });
    expect([among('運転中', 'zh'), among('运行中', 'ja')]).to.deep.equal(['off', 'moving']);
    expect(among('故障', 'ja-JP')).to.equal('off');
  });

  it("follows a symbol's own vocabulary in every language", () => {
    const looks = (names, vocabulary) => names.split(' ').map((name) => lookOf(name, vocabulary));
    const breaker = { words: ['Open', 'Closed'] };
    expect(
      new Set(looks('Closed Geschlossen Fermé Fechado Ein 合闸 閉 入', breaker)),
    ).to.deep.equal(new Set(['on']));
    expect(new Set(looks('Open Offen Ouvert Abierto Aus 分闸 開 切', breaker))).to.deep.equal(
      new Set(['off']),
    );
    // Switched off, or closed?
    expect(looks('关 关闭 开', breaker)).to.deep.equal(['other', 'other', 'other']);
    const battery = { looks: { Charging: 'moving', Standby: 'on' } };
    expect(looks('CHARGING Bereitschaft Aus', battery)).to.deep.equal(['moving', 'on', 'off']);
  });
});

describe('a table of labels', () => {
  const read = (text) => {
    const { labels, mistakes } = readLabels(text);
    return [JSON.stringify(Object.fromEntries(labels)), ...mistakes];
  };
  const TANK = '{"pt-br":{"Tank":"Tanque"}}';

  it('is read with its columns in any order, and below a title', () => {
    for (const text of [
      'Comment,pt-BR,Text\nHall 2,Tanque,Tank',
      'Brewery labels;;\n;;\n;text;pt BR\n;Tank;Tanque',
      '\tpt_BR\nTank\tTanque',
      '\nEnglish,pt-BR\nTank,Tanque\nTank,Tanque',
    ])
      expect(read(text), text).to.deep.equal([TANK]);
  });

  it('loses only the row that has a mistake, and names its line', () => {
    const [labels, ...mistakes] = read('\ntext,pt-BR\nTank,Tanque\nTank,Cuba\nA, b,Um');
    expect(labels).to.equal(TANK);
    expect(mistakes.join()).to.match(/^line 5 has .*,line 4 translates "Tank" into pt-BR again/);
    expect(read(',English,de\n,Tank,Behälter')[1]).to.include('column 1 has no texts');
  });
});

describe('a label', () => {
  it('is found whatever its spaces, by the most specific pattern and language', () => {
    defineLabels('nl', {
      'Mash tun': 'Maischkuip',
      'Pump {n}': 'Pomp {n}',
      'Pump {n} speed': 'Toerental pomp {n}',
      Empty: '',
    });
    defineLabels('nl-BE', { 'Mash tun': 'Beslagkuip' });
    const texts = ['Mash\n  tun ', 'Pump 2', 'Pump $& speed', 'Pump ', 'Empty', 'toString'];
    expect(texts.map((text) => translateLabel(text, { lang: 'nl-BE' }))).to.deep.equal([
      'Beslagkuip',
      'Pomp 2',
      'Toerental pomp $&',
      'Pump ',
      'Empty',
      'toString',
    ]);
  });

  it('keeps whatever its placeholders stand for', () => {
    defineLabels('da', { 'From {a} to {b}': 'Til {b} fra {a}' });
    const piece = fc.stringMatching(/^[a-z0-9{}$.*]{1,8}$/);
    fc.assert(
      fc.property(
        piece,
        piece,
        (a, b) => translateLabel(`From ${a} to ${b}`, { lang: 'da' }) === `Til ${b} fra ${a}`,
      ),
      { seed: 20 },
    );
  });

  it('must keep its placeholders, and a mistake costs no other label', () => {
    expect(() => defineLabels('sv', { 'Pump {n}': 'Pump', Tank: 'Kärl' })).to.throw(
      'The translation of "Pump {n}" into sv must have {n} in it.',
    );
    expect(translateLabel('Tank', { lang: 'sv' })).to.equal('Kärl');
  });
});
