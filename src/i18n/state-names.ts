// What the usual names of states mean. The names are not in the language files, since a symbol's
// look must not wait for the network, or change with the language of the page.

/** A machine or a lamp is `on` or `off`. Whether `open` and `closed` mean on depends on the symbol. */
export type StateMeaning = keyof typeof ENGLISH;

const ENGLISH = {
  off: 'off, stop, stopped',
  idle: 'idle, standby, inactive',
  on: 'on, run, running, active, flowing, ok, good, normal',
  open: 'open',
  closed: 'close, closed, shut',
  moving: 'moving, starting, stopping, opening, closing, traveling, travelling',
  warning: 'warning',
  fault: 'fault, faulted, trip, tripped, alarm, error, failed',
  failure: 'failure',
  'function-check': 'function check, check function',
  'out-of-spec': 'out of spec, out of specification, off spec, off specification',
  maintenance: 'maintenance, maintenance required',
  // These have a look only on a symbol whose `words` name them, such as a three-way valve or a busbar.
  straight: 'straight',
  branch: 'branch',
  crossed: 'crossed',
  live: 'live',
  dead: 'dead',
};

/**
 * A word that engineers read in two ways is listed under both meanings, or not at all. Spanish "alto" is
 * both stop and high, and Portuguese "desarmado" is tripped, but disarmed in Spanish.
 */
export const STATE_NAMES: Readonly<Record<string, Readonly<Record<StateMeaning, string>>>> = {
  en: ENGLISH,
  de: {
    off: 'aus, ausgeschaltet, abgeschaltet, stopp, gestoppt, halt, steht, stillstand',
    idle: 'inaktiv, bereitschaft, kein durchfluss',
    on: 'ein, an, eingeschaltet, läuft, betrieb, in betrieb, aktiv, gut, in ordnung, durchfluss, fließt',
    open: 'auf, offen, geöffnet, öffnen',
    closed: 'zu, geschlossen, schließen',
    moving:
      'fährt, startet, stoppt, öffnet, schließt, anlauf, auslauf, läuft an, läuft aus, fährt auf, fährt zu, in bewegung',
    warning: 'warnung',
    fault: 'störung, gestört, sammelstörung, fehler, ausgelöst, defekt',
    failure: 'ausfall',
    'function-check': 'funktionskontrolle',
    'out-of-spec': 'außerhalb der spezifikation, außerhalb spezifikation',
    maintenance: 'wartung, wartungsbedarf, wartung erforderlich',
    straight: 'durchgang, gerade',
    branch: 'abzweig',
    crossed: 'gekreuzt',
    live: 'unter spannung, spannungsführend',
    dead: 'spannungslos, spannungsfrei',
  },
  fr: {
    off: "arrêt, à l'arrêt, arrêté, arrêtée, éteint, éteinte",
    idle: 'inactif, veille, en veille, repos, au repos, pas de débit',
    on: 'marche, en marche, en service, allumé, allumée, actif, bon, débit',
    open: 'ouvert, ouverte, ouvrir',
    closed: 'fermé, fermée, fermer',
    moving:
      'démarrage, en démarrage, arrêt en cours, ouverture, en ouverture, fermeture, en fermeture, en mouvement',
    warning: 'avertissement, préalarme',
    fault:
      'défaut, en défaut, panne, en panne, alarme, erreur, disjoncté, disjonctée, déclenché, déclenchée',
    failure: 'défaillance',
    'function-check': 'contrôle de fonctionnement, contrôle fonctionnel, test fonction',
    'out-of-spec': 'hors spécification, hors spécifications',
    maintenance: 'en maintenance, maintenance requise, maintenance nécessaire, entretien',
    straight: 'voie directe',
    branch: 'dérivation',
    crossed: 'croisé, croisée',
    live: 'sous tension',
    dead: 'hors tension',
  },
  es: {
    off: 'paro, parar, parado, parada, detenido, detenida, apagado, apagada',
    idle: 'inactivo, inactiva, en espera, reposo, en reposo, sin flujo',
    on: 'marcha, en marcha, encendido, encendida, funcionando, en servicio, activo, activa, bueno, correcto, con flujo',
    open: 'abierto, abierta, abrir',
    closed: 'cerrado, cerrada, cerrar',
    moving: 'arrancando, parando, deteniendo, abriendo, cerrando, en movimiento',
    warning: 'aviso, advertencia, prealarma',
    fault:
      'fallo, en fallo, falla, en falla, avería, averiado, averiada, alarma, disparo, disparado, disparada',
    failure: '',
    'function-check':
      'control de funcionamiento, comprobación de funciones, verificación funcional',
    'out-of-spec': 'fuera de especificación, fuera de especificaciones',
    maintenance: 'mantenimiento, en mantenimiento, requiere mantenimiento, mantenimiento requerido',
    straight: 'vía directa',
    branch: 'derivación',
    crossed: 'cruzado, cruzada',
    live: 'con tensión, energizado, energizada',
    dead: 'sin tensión, desenergizado, desenergizada',
  },
  pt: {
    off: 'desligado, desligada, desliga, desligar, parado, parada, parar',
    idle: 'inativo, inativa, em espera, em repouso, sem fluxo',
    on: 'ligado, ligada, liga, ligar, em operação, operando, funcionando, em funcionamento, em marcha, rodando, ativo, ativa, bom, com fluxo',
    open: 'aberto, aberta, abrir',
    closed: 'fechado, fechada, fechar',
    moving:
      'partindo, ligando, desligando, parando, abrindo, fechando, em movimento, a abrir, a fechar, a arrancar',
    warning: 'aviso, advertência, atenção',
    fault: 'falha, em falha, defeito, avaria, alarme, erro, desarme',
    failure: '',
    'function-check': 'verificação de função, verificação funcional',
    'out-of-spec': 'fora de especificação, fora da especificação',
    maintenance: 'manutenção, em manutenção, requer manutenção, manutenção necessária',
    straight: 'via direta',
    branch: 'derivação',
    crossed: 'cruzado, cruzada',
    live: 'energizado, energizada, com tensão',
    dead: 'desenergizado, desenergizada, sem tensão',
  },
  // Both scripts. 开 and 关 say on and off as well as open and closed, so a breaker takes neither.
  zh: {
    off: '停止, 已停止, 停机, 停機, 停运, 停運, 停, 关, 關, 关闭, 關閉, 已关闭, 已關閉, 分闸, 分閘, 分位, 断开, 斷開',
    idle: '待机, 待機, 空闲, 空閒, 备用, 備用, 无流量, 無流量',
    on: '运行, 運行, 运行中, 運行中, 运转, 運轉, 运转中, 運轉中, 正常, 良好, 开, 打开, 打開, 已打开, 已打開, 开启, 開啟, 合闸, 合閘, 合位, 接通, 闭合, 閉合, 有流量',
    open: '开, 打开, 打開, 已打开, 已打開, 开启, 開啟, 全开, 开到位, 開到位',
    closed: '关, 關, 关闭, 關閉, 已关闭, 已關閉, 全关, 全關, 关到位, 關到位',
    moving:
      '启动中, 啟動中, 正在启动, 停止中, 正在停止, 开启中, 開啟中, 正在打开, 关闭中, 關閉中, 正在关闭',
    warning: '警告, 预警, 預警',
    fault: '故障, 报警, 報警, 告警, 警报, 跳闸, 跳閘, 跳脫, 错误, 錯誤, 异常',
    failure: '失效',
    'function-check': '功能检查, 功能檢查',
    'out-of-spec': '超出规格, 超出規格, 超出规范',
    maintenance: '维护, 維護, 检修, 檢修, 需要维护, 需要維護',
    straight: '直通',
    branch: '支路',
    crossed: '交叉',
    live: '带电, 帶電',
    dead: '无电压, 無電壓, 失电, 失電',
  },
  ja: {
    off: '停止, 停止中, 切, オフ, 消灯',
    idle: '待機, 待機中, 休止, 休止中, 流れなし',
    on: '運転, 運転中, 稼働, 稼働中, 入, 投入, オン, 点灯, 正常, 流れあり',
    open: '開, 全開, 開放',
    closed: '閉, 全閉, 閉止',
    moving: '起動中, 始動中, 停止動作中, 開動作中, 閉動作中, 移動中',
    warning: '警告, 注意',
    fault: '故障, 故障中, 重故障, 異常, 警報, トリップ, アラーム, エラー',
    failure: '',
    'function-check': '機能チェック, 機能確認',
    'out-of-spec': '仕様外, 仕様範囲外',
    maintenance: '保守, 保守中, 点検中, メンテナンス, メンテナンス中, 要メンテナンス, 要保守',
    straight: '直進',
    branch: '分岐',
    crossed: 'クロス',
    live: '加圧中',
    dead: '無電圧, 停電',
  },
};

const UMLAUTS: Record<string, string> = { ä: 'ae', ö: 'oe', ü: 'ue' };

/** Ignores letter case, accents, the width of characters, and how the words are separated. */
const normalize = (name: string): string =>
  name
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\u0300-\u036f]/g, '')
    .replaceAll('ß', 'ss')
    .replace(/[\s_'’-]+/g, ' ')
    .trim();

/** One way to read a name. */
export interface Sense {
  readonly language: string;
  readonly meaning: StateMeaning;
}

let sensesByName: Map<string, Sense[]> | undefined;

function indexNames(): Map<string, Sense[]> {
  const index = new Map<string, Sense[]>();
  for (const [language, meanings] of Object.entries(STATE_NAMES)) {
    for (const [meaning, names] of Object.entries(meanings)) {
      const withoutUmlauts = names.replace(/[äöü]/g, (umlaut) => UMLAUTS[umlaut]!);
      const sense = { language, meaning: meaning as StateMeaning };
      for (const name of new Set(`${names},${withoutUmlauts}`.split(',').map(normalize)))
        if (name) index.set(name, [...(index.get(name) ?? []), sense]);
    }
  }
  return index;
}

/** Whether two names differ only in letter case, accents or separators. */
export const isSameName = (a: string, b: string): boolean => normalize(a) === normalize(b);

/** The meanings that the name of a state has, in all languages. There is none for an unknown name. */
export function sensesOf(name: string): readonly Sense[] {
  sensesByName ??= indexNames();
  return sensesByName.get(name) ?? sensesByName.get(normalize(name)) ?? [];
}
