import { counting, type Language, lexicon, withEndings, wordSet } from '../../language.js';

const IRREGULAR = lexicon({
  geben: 'gib, gibt',
  eingeben: 'eingibt',
  sehen: 'sieht',
  laden: 'lädt',
  hochladen: 'hochlädt',
  tragen: 'trägt',
  eintragen: 'einträgt',
  lassen: 'lässt',
  enthalten: 'enthält',
  haben: 'hat',
  wechseln: 'wechsle',
});

function declined(stem: string): string {
  return ['e', 'en', 'er', 'es', 'em'].map((ending) => stem + ending).join(' ');
}

export const vocabulary: Omit<Language, 'commands' | 'claims' | 'rules'> = {
  nouns: lexicon({
    button: 'button, schaltfläche, knopf',
    link: 'link, verweis',
    icon: 'symbol, icon, pfeil',
    image: 'bild, logo, foto',
    tab: 'reiter, registerkarte, tab',
    menu: 'menü',
    option: 'option, menüpunkt, menüeintrag',
    field: 'feld, eingabefeld, textfeld, eingabe',
    textarea: 'textbereich, editor',
    dropdown: 'dropdown, auswahlliste, auswahlfeld, auswahl, dropdown-menü, dropdown-liste',
    checkbox: 'checkbox, kontrollkästchen, kästchen',
    radio: 'optionsfeld, radiobutton',
    switch: 'schalter',
    slider: 'schieberegler, regler',
    heading: 'überschrift',
    title: 'titel',
    text: 'text, wort, beschriftung',
    message: 'meldung, nachricht, fehler, fehlermeldung, erfolgsmeldung, hinweis, warnung',
    row: 'zeile, tabellenzeile',
    item: 'eintrag, einträge, element, ergebnis, ergebnisse, karte, treffer',
    cell: 'zelle',
    column: 'spalte',
    header: 'spaltenkopf, spaltenüberschrift',
    table: 'tabelle',
    list: 'liste',
    form: 'formular',
    dialog: 'dialog, dialogfenster, popup, modal',
    frame: 'frame, iframe',
    section: 'bereich, abschnitt, panel, block, gruppe',
    banner: 'kopfzeile, kopfbereich, banner',
    footer: 'fußzeile, fußbereich',
    sidebar: 'seitenleiste',
    navigation: 'navigation, navigationsleiste',
    page: 'seite',
  }),
  capitalizesNouns: true,
  keys: lexicon({
    Enter: 'enter, eingabetaste, enter-taste, entertaste',
    Tab: 'tab, tabulator, tab-taste, tabulatortaste',
    Escape: 'escape, esc, escape-taste',
    Backspace: 'rücktaste',
    Space: 'leertaste',
    ArrowUp: 'pfeil nach oben',
    ArrowDown: 'pfeil nach unten',
    ArrowLeft: 'pfeil nach links',
    ArrowRight: 'pfeil nach rechts',
  }),
  labelKeys: lexicon({
    Enter: 'eingabe, return',
    Delete: 'entf, entfernen',
    Home: 'pos1',
    End: 'ende',
    Control: 'strg, ctrl',
    Shift: 'umschalt, shift',
    Alt: 'alt',
    Meta: 'cmd',
  }),
  numbers: counting(0, 'null, eins, zwei, drei, vier, fünf, sechs, sieben, acht, neun, zehn, elf, zwölf'),
  ordinals: counting(
    -1,
    ['letzt', 'erst', 'zweit', 'dritt', 'viert', 'fünft', 'sechst', 'siebt', 'acht', 'neunt', 'zehnt']
      .map(declined)
      .join(','),
  ),
  words: {
    articles: wordSet('der die das den dem des ein eine einen einem einer'),
    links: wordSet(
      'in im ins auf aus neben unter von vom für bei mit als zu zum zur und aber dann vor nach über innerhalb',
    ),
    directions: wordSet('von'),
    people: wordSet('ich wir er sie man'),
    meaningful:
      wordSet(`nicht nie kein keine keinen keiner nichts niemand oder weder ohne nur genau bis wenn falls außer
      alle jede jeden einmal zweimal mal soll sollte muss ist sind wird werden sichtbar deaktiviert aktiviert mehr weniger`),
    manners: wordSet('doppelt rechts'),
    dangling: wordSet('und oder aber nicht ist sind wird werden soll sollte dass ich'),
    vague:
      wordSet(`${['gültig', 'ungültig', 'richtig', 'falsch', 'korrekt', 'beliebig', 'zufällig', 'ander', 'mein', 'sein', 'ihr', 'dies'].map(declined).join(' ')}
      mein sein ihr etwas`),
    dataNames: wordSet(
      'zugangsdaten anmeldedaten daten benutzername benutzernamen passwort kennwort name namen wert text formular produkt',
    ),
    notCounted: wordSet(''),
    questions: wordSet('wie was welche welcher welches wer wo warum'),
  },
  labels: {
    user: ['Benutzername', 'E-Mail', 'Benutzer'],
    password: ['Passwort'],
    search: ['Suche', 'Suchen', 'search'],
    filter: ['Filter'],
  },
  stems: (key) => [
    ...withEndings(key, [
      ['e', 'en'],
      ['e', 'n'],
      ['t', 'en'],
      ['t', 'n'],
      ['et', 'en'],
    ]),
    `${key}en`,
    IRREGULAR.get(key) ?? key,
  ],
  singulars: (key) =>
    withEndings(key, [
      ['s', ''],
      ['n', ''],
      ['en', ''],
      ['e', ''],
      ['er', ''],
    ]),
};
