import type { Language } from '../../language.js';

export const CLAIM_RULES = {
  beforeClaim: '[[@person] (prüfen~|überprüfen~|sehen~) @who [,] dass]',
  afterClaim: '[<aside> +2]',
  should: 'soll | sollte | sollen | sollten | muss | müssen | darf | dürfen | kann',
  not: '[noch|nun|jetzt|weiterhin|nicht [mehr] {not}]',
  /** The finite verb, before or after the subject, and the infinitive that may close the sentence. */
  is: 'ist | sind | wird | werden | bleibt | @should',
  be: '[sein|werden|ist|sind|wird|bleiben]',
  sees: '@who sehen~ @who',
  shall: '@who @should @who',
  seen: '[@onScreen] sehen [können]',
  shown:
    'angezeigt | sichtbar | vorhanden | eingeblendet | zu sehen | (unsichtbar|ausgeblendet|verborgen|verschwunden) {opposite}',
  contains: 'enthalten~ | zeigen~ | anzeigen~ | haben~',
  no: '(kein|keine|keinen) {not}',
  theUrl: 'die [aktuelle] (url|adresse)',
  theTitle: 'der (seitentitel|titel der seite)',
  relation:
    '@not <value> @not (enthalten {how=contains}|(sein|lauten) {how=is}) | @not (mit|auf) <value> (beginnen {how=start}|enden {how=end})',
  relates: 'enthält {how=contains} | (ist|lautet) {how=is}',
  amount:
    '[genau|nur|mindestens {comparison=>=}|höchstens {comparison=<=}|mehr als {comparison=>}|weniger als {comparison=<}] <number>',
  often: '(@amount mal|[nur|genau] (einmal {count=1}|zweimal {count=2})) {as=times}',
  state: `(angehakt|angekreuzt|markiert) {state=checked} | (aktiv|anklickbar) {state=enabled}
    | (inaktiv|ausgegraut|gesperrt|deaktiviert) {state=enabled} {opposite} | aktiviert {state=checked} | leer {state=empty}
    | ausgewählt {state=selected} | fokussiert {state=focused} | schreibgeschützt {state=editable} {opposite}`,
};

export const claims: Language['claims'] = {
  url: [
    '(@should @theUrl|@theUrl @should) @relation',
    '(@theUrl @relates|@relates @theUrl) @not <value> @not',
    '(endet @theUrl|@theUrl endet) (mit|auf) <value> {how=end}',
  ],
  title: [
    '(@should @theTitle|@theTitle @should) @relation',
    '(@theTitle @relates|@relates @theTitle) @not <value> @not',
  ],
  onPage: [
    '@who (bin|@is) @who @not auf (@address|@pageName|<quoted>) @be +0.25',
    '@who (werde|@is) @who (zu|zur|auf) (@address|@pageName) weitergeleitet @be',
  ],
  downloaded: ['(@is die datei <files>|die datei <files> @is) heruntergeladen @be'],
  table: [
    '@sees @following [<scope>] [@onScreen] | @shall @following [<scope>] @seen',
    '(@contains <thing>|<thing> @contains) [genau {exactly}] [@following]',
  ],
  seeDocString: ['@sees @following [<scope>] [@onScreen] | @shall @following [<scope>] @seen'],
  count: [
    '@sees @amount <group> [@onScreen] | @shall @amount <group> @seen',
    '(gibt es|es gibt) @amount <group>',
    '[es] @is @amount <group> @shown @be',
    '(@contains <other>|<other> @contains) @amount <group>',
    '(@should <other>|<other> @should) @amount <group> @contains',
    '(@is <group>|<group> @is) @often @shown @be | (erscheint <group>|<group> erscheint) @often',
  ],
  chosen: ['(@is <value>|<value> @is) @in <thing> @not ausgewählt @be'],
  state: ['(@is <things>|<things> @is) @not @state @be', '<things> @not @state (ist|sind)'],
  see: [
    '@sees @not (<things>|<either>) @not [@onScreen] | @shall @not (<things>|<either>) @not @seen',
    '(@sees|gibt es|es gibt) @no <group> [mehr] | @shall @no <group> [mehr] @seen',
    '([es] @is (<things>|@no <group>)|<things> @is) @not [<scope> +0.5] @shown @be',
    '<things> @not @shown (ist|sind|wird|werden)',
    '(erscheinen~ <things>|<things> erscheinen~) @not | (verschwinden~ <things>|<things> verschwinden~) {opposite}',
    '(@should <things>|<things> @should) @not (erscheinen|verschwinden {opposite})',
    '(@contains die seite|die seite @contains) @not <things> @not | (@should die seite|die seite @should) @not <things> @not @contains',
  ],
  has: [
    '(@contains <thing>|<thing> @contains) @not [den text|den wert {how=value}] <value> @not [an]',
    '(@should <thing>|<thing> @should) @not [den text|den wert {how=value}] <value> @not @contains',
    '(@should <thing>|<thing> @should) @relation +0.5',
    '((ist|lautet) <thing>|<thing> (ist|lautet)) @not <datum> {how=is} +0.5',
  ],
  sorted: [
    '(@is <group>|<group> @is) [aufsteigend|absteigend {as=descending}] [nach <label>] [aufsteigend|alphabetisch|absteigend {as=descending}] sortiert @be',
  ],
  before: ['((steht|erscheint) <thing>|<thing> (steht|erscheint)) (vor|nach {as=after}) <other>'],
};
