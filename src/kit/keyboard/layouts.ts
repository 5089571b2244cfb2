/** One key on the screen. */
export interface Key {
  /** The `key` of the real key's `KeyboardEvent`. A single character is typed. */
  readonly key: string;
  /** Makes the field's new text from its present text, for a key that no real keyboard has. */
  readonly edit?: (text: string) => string;
}

/** The keys that are shown together. */
export interface KeyPage {
  /** The text on the key that turns to this page. */
  readonly label: string;
  readonly rows: readonly (readonly Key[])[];
}

/** The keys of an on-screen keyboard or keypad. */
export interface KeyLayout {
  readonly kind: 'keypad' | 'keyboard';
  readonly pages: readonly KeyPage[];
  /** A line above the keys, in the operator's language. */
  readonly hint?: string;
}

const DIGITS = '1234567890-';
const QWERTY = 'qwertyuiop asdfghjkl zxcvbnm,.';
const SYMBOLS = '!?@#$€%&*+= ()[]{}<>/\\|~ :;\'"_^`°±×µ§ ,.²³£¥¿¡«»';
const COMMON_ACCENTS = 'áàâäãåæçéèêëíìîïñóòôöõøœßúùûüýÿčšžłğış';
const KANA =
  'あいうえおかきくけこー さしすせそたちつてとやゆよ なにぬねのはひふへほわをん まみむめもらりるれろ';

/** For each language, its three rows of letters, and then its letters that those rows have no room for. */
const LATIN: Record<string, string> = {
  cs: 'qwertzuiopú asdfghjklů yxcvbnm,. áčďéěíňóřšťýž',
  da: 'qwertyuiopå asdfghjklæø zxcvbnm,.',
  de: 'qwertzuiopü asdfghjklöä yxcvbnmß,.',
  es: 'qwertyuiopáé asdfghjklñíó zxcvbnmú,. ü',
  fi: 'qwertyuiopå asdfghjklöä zxcvbnm,.',
  fr: "azertyuiopéè qsdfghjklmàù wxcvbnç',. âæêëîïôœûüÿ",
  it: "qwertyuiopèé asdfghjklòà zxcvbnmùì'.",
  nb: 'qwertyuiopå asdfghjkløæ zxcvbnm,.',
  no: 'qwertyuiopå asdfghjkløæ zxcvbnm,.',
  pl: `${QWERTY} ąćęłńóśźż`,
  pt: 'qwertyuiopáé asdfghjklçãõ zxcvbnmíó,. àâêôúü',
  sv: 'qwertyuiopå asdfghjklöä zxcvbnm,.',
  tr: 'qwertyuıopğü asdfghjklşi zxcvbnmöç.',
};

const CYRILLIC: Record<string, string> = {
  ru: 'йцукенгшщзхъ фывапролджэё ячсмитьбю.',
  uk: "йцукенгшщзхї фівапролджєґ ячсмитьбю'.",
};

/** The forms through which the key for voiced and small kana steps. */
const KANA_FORMS =
  'あぁ いぃ うぅゔ えぇ おぉ かが きぎ くぐ けげ こご さざ しじ すず せぜ そぞ ただ ちぢ つっづ てで とど はばぱ ひびぴ ふぶぷ へべぺ ほぼぽ やゃ ゆゅ よょ わゎ';
const KATAKANA_OFFSET = 0x60;

const toKatakana = (text: string): string =>
  text.replace(/[ぁ-ゖ]/g, (kana) => String.fromCharCode(kana.charCodeAt(0) + KATAKANA_OFFSET));

function withNextKanaForm(text: string): string {
  const last = text.slice(-1);
  const groups = `${KANA_FORMS} ${toKatakana(KANA_FORMS)}`.split(' ');
  const forms = last && groups.find((group) => group.includes(last));
  return forms ? text.slice(0, -1) + forms[(forms.indexOf(last) + 1) % forms.length] : text;
}

const withOtherSign = (text: string): string => (/^[−-]/.test(text) ? text.slice(1) : `-${text}`);

const toKeys = (keys: Iterable<string>): Key[] => [...keys].map((key) => ({ key }));

/** Every page has four rows, with Backspace and Shift at the same corners, so that the keyboard keeps its size. */
function pageOf(label: string, texts: readonly string[], lastKey?: Key): KeyPage {
  const rows = texts.map(toKeys);
  rows[0]!.push({ key: 'Backspace' });
  rows[3]!.unshift({ key: 'Shift' });
  if (lastKey) rows[3]!.push(lastKey);
  return { label, rows };
}

const lettersPage = (label: string, rows: string): KeyPage =>
  pageOf(label, [DIGITS, ...rows.split(' ').slice(0, 3)]);

function accentsPage(ownLetters = ''): KeyPage {
  const letters = [...new Set(ownLetters + COMMON_ACCENTS)];
  const length = Math.ceil(letters.length / 4);
  const rows = [0, 1, 2, 3].map((row) => letters.slice(row * length, (row + 1) * length).join(''));
  return pageOf(letters.slice(0, 3).join(''), rows);
}

function letterPages(language: string): KeyPage[] {
  const latin = lettersPage('abc', QWERTY);
  if (language === 'ja')
    return [pageOf('かな', KANA.split(' '), { key: '゛゜小', edit: withNextKanaForm }), latin];
  if (Object.hasOwn(CYRILLIC, language)) return [lettersPage('абв', CYRILLIC[language]!), latin];
  const rows = Object.hasOwn(LATIN, language) ? LATIN[language]! : QWERTY;
  return [lettersPage('abc', rows), accentsPage(rows.split(' ')[3])];
}

const primaryLanguage = (lang = ''): string => lang.trim().toLowerCase().split(/[-_]/)[0]!;

/** The text keyboard of a language. A language with no layout of its own gets QWERTY. */
export const keyboardLayout = (lang: string | undefined): KeyLayout => ({
  kind: 'keyboard',
  pages: [...letterPages(primaryLanguage(lang)), pageOf('#+=', SYMBOLS.split(' '))],
});

/**
 * The keypad for numbers.
 * @param separators The decimal mark, or the separators of a time.
 */
export function keypadLayout(separators: readonly string[], hint?: string): KeyLayout {
  const rows = ['7 8 9 Backspace', '4 5 6 Escape', '1 2 3 Enter'].map((row) =>
    toKeys(row.split(' ')),
  );
  rows.push([{ key: '±', edit: withOtherSign }, ...toKeys(['0', ...separators])]);
  return { kind: 'keypad', pages: [{ label: '', rows }], hint };
}

/** The character that a key types with Shift. Kana become katakana. */
export function shifted(character: string, lang: string | undefined): string {
  if (character === 'ß') return 'ẞ';
  // The capital of the micro sign is a Greek letter that looks like M.
  if (character === 'µ') return character;
  return toKatakana(character.toLocaleUpperCase(primaryLanguage(lang) === 'tr' ? 'tr' : 'en'));
}
