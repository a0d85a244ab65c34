import type { Language } from '../../language.js';

export const COMMAND_RULES = {
  beforeCommand: '[@person]',
  afterCommand: '[<aside> +2]',
  again: '[erneut|wieder|nochmal|nun|jetzt]',
  click: 'klicken~ | drücken~ | tippen~ | betätigen~',
  enter: 'eingeben~ | eintragen~ | eintippen~ | schreiben~ | tippen~',
  entry:
    '[den (wert|text)] <value> (@in|als|bei|unter|für) <thing> | (@in|als|bei) <thing> [den (wert|text)] <datum> | <datum> +0.5 | <thing> <datum> +1',
  choice:
    '[die option|den wert] <values> [(@in|aus|als|bei|unter|für) <thing>] | (@in|aus|als|bei) <thing> [die option|den wert] <values>',
  address: '[die|der] [seite|url|adresse] <url>',
  pageName: '[die|der] (seite <label>|startseite {home=home})',
  destination: '@address | @pageName {as=link}',
  aKey: '([die] <key> [taste]|[die] (taste|tasten) <anyKey>) [@times]',
  nativeDialog: '[den|die|das] (dialog|bestätigungsdialog|alert|abfrage|sicherheitsabfrage|warnung)',
  window: 'tab | fenster | browser-tab',
  otherWindow:
    '(zum|in den|in das|ins|zu dem) (neuen|neue) @window {as=new} | [zurück] (zum|in den) (vorherigen {as=previous}|ursprünglichen {count=1}|<position>) @window',
  file: '[die|das] [datei|dateien|bild] <files> [(@in|als|bei|unter|an) <thing>]',
  duration: '(<number>|eine {count=1}) ((sekunde|sekunden) {as=1000}|millisekunden {as=1})',
  credentials:
    '(mit|als) [[dem] (benutzernamen|benutzername|benutzer)] <old> (und|mit) [[dem] (passwort|kennwort)] <value>',
  pair: '<value> (@in|als) <thing> | <thing> mit <value>',
};

/** A verb comes second ("ich klicke auf X") or, after "Wenn", last ("ich auf X klicke"). */
export const commands: Language['commands'] = {
  navigate: [
    '(öffnen~|besuchen~) @who @destination | @destination (öffnen~|besuchen~|aufrufen~)',
    '(gehen~|navigieren~) @who (zu|zur|auf|nach) @destination | (zu|zur|auf|nach) @destination (gehen~|navigieren~)',
    'rufen~ @who @destination auf',
    '(bin|ist|befinde mich|befindet sich) auf (@address|@pageName|<quoted>) {as=be} | auf (@address|@pageName|<quoted>) (bin|ist) {as=be}',
  ],
  open: ['öffnen~ @who <thing> +0.5 | <thing> öffnen~ +0.5'],
  back: ['(gehen~|navigieren~) @who zurück | zurückgehen~ | zurück (gehen~|navigieren~)'],
  forward: ['(gehen~|navigieren~) @who vorwärts | vorwärts (gehen~|navigieren~)'],
  reload: ['laden~ @who die seite neu | die seite (neu laden~|aktualisieren~) | aktualisieren~ @who die seite'],
  press: ['drücken~ @who @aKey | @aKey drücken~'],
  click: [
    '@click @who @again [@times] [auf] <thing> [an]',
    '@again [@times] [auf] <thing> (@click|anklicken~)',
    'folgen~ @who <thing> | <thing> folgen~',
  ],
  doubleClick: [
    '(doppelklicken~ @who|klicken~ @who doppelt) [auf] <thing> | [auf] <thing> doppelklicken~ | doppelt auf <thing> klicken~',
  ],
  rightClick: ['klicken~ @who mit der rechten maustaste auf <thing> | mit der rechten maustaste auf <thing> klicken~'],
  hover: [
    '(fahren~|bewegen~) @who [mit] (der|die) maus über <thing> | [mit] (der|die) maus über <thing> (fahren~|bewegen~)',
  ],
  scrollPage: [
    'scrollen~ @who (nach (unten {as=down}|oben {as=up})|(ganz nach unten|zum seitenende) {as=bottom}|(ganz nach oben|zum seitenanfang) {as=top})',
    'nach (unten {as=down}|oben {as=up}) scrollen~',
  ],
  scrollTo: ['scrollen~ @who (zu|zum|zur) <thing> +0.5 | (zu|zum|zur) <thing> scrollen~'],
  drag: ['ziehen~ @who <thing> (auf|nach|in|zu) <other> | <thing> (auf|nach|in|zu) <other> ziehen~'],
  expand: ['klappen~ @who <thing> auf | <thing> aufklappen~'],
  collapse: ['klappen~ @who <thing> (zu|ein) | <thing> (zuklappen~|einklappen~)'],
  fill: [
    '(geben~|tragen~|tippen~) @who @entry ein | (schreiben~|tippen~) @who @entry | @entry @enter',
    'füllen~ @who <thing> mit [<value>|@following] [aus] | <thing> mit [<value>|@following] (ausfüllen~|füllen~)',
    '(setzen~|ändern~) @who <thing> auf <value> | <thing> auf <value> (setzen~|ändern~)',
  ],
  fillPairs: ['(geben~|tragen~) @who <pairs> ein | <pairs> @enter'],
  clear: ['leeren~ @who <things> | <things> leeren~', 'lassen~ @who <things> leer | <things> leer lassen~'],
  fillTable: [
    'füllen~ @who (@following|das formular) [<scope>] [wie folgt|mit @following] aus',
    '(@following|das formular) [<scope>] [wie folgt|mit @following] (ausfüllen~|@enter)',
  ],
  replace: ['ersetzen~ @who <old> durch <value> | <old> durch <value> ersetzen~'],
  select: ['wählen~ @who @choice [aus] | @choice (wählen~|auswählen~)'],
  pick: ['wählen~ @who <thing> [aus] +1.25 | <thing> (wählen~|auswählen~) +1.25'],
  check: [
    '(aktivieren~|markieren~) @who <thing> | (haken~|kreuzen~) @who <thing> an | schalten~ @who <thing> ein',
    '<thing> (aktivieren~|markieren~|anhaken~|ankreuzen~|einschalten~)',
  ],
  uncheck: [
    'deaktivieren~ @who <thing> | wählen~ @who <thing> ab | schalten~ @who <thing> aus',
    '<thing> (deaktivieren~|abwählen~|ausschalten~)',
  ],
  upload: ['laden~ @who @file hoch | @file (hochladen~|anhängen~)'],
  download: ['laden~ @who <thing> herunter | <thing> herunterladen~'],
  search: ['suchen~ @who [nach] <value> | nach <value> suchen~'],
  filter: ['filtern~ @who nach <value> | nach <value> filtern~'],
  sort: ['sortieren~ @who nach <label> | nach <label> sortieren~'],
  logIn: ['melden~ @who (mich|sich) @credentials an | (mich|sich) @credentials anmelden~'],
  submit: ['(senden~|schicken~) @who das formular ab | das formular (absenden~|abschicken~)'],
  acceptDialog: ['(bestätigen~|akzeptieren~) @who @nativeDialog | @nativeDialog (bestätigen~|akzeptieren~)'],
  dismissDialog: ['(brechen~|lehnen~) @who @nativeDialog ab | @nativeDialog (abbrechen~|ablehnen~)'],
  switchTab: ['wechseln~ @who @otherWindow | @otherWindow wechseln~'],
  closeTab: ['schließen~ @who (den|das) @window | (den|das) @window schließen~'],
  close: ['schließen~ @who <thing> +0.5 | <thing> schließen~ +0.5'],
  switchFrame: [
    'wechseln~ @who (@in|zum) <thing> | (@in|zum) <thing> wechseln~',
    'verlassen~ @who den (frame|iframe) | den (frame|iframe) verlassen~',
  ],
  wait: ['warten~ @who @duration | @duration warten~', 'warten~ @who [,] bis die seite geladen ist'],
  remember: ['merken~ @who (mir|sich) <thing> [als <name>] | (mir|sich) <thing> [als <name>] merken~'],
};
