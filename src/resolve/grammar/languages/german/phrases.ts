/** How a step is put together, who acts in it, and how it names things. */
export const PHRASE_RULES = {
  step: `[,] [dass|dann|danach] <clauses> [[,] @condition]
    | <scope> [,|:] <clauses> +1
    | (falls|wenn) <condition> @appears , [dann] <clauses>`,
  then: '[,] und [dann|danach] | [,] (dann|aber) | (,|;) +1',
  and: ', | und | sowie',
  or: ', | oder | noch',
  condition: '(falls|wenn) ([er|sie|es] @appears|vorhanden|sichtbar) {pronoun} | (falls|wenn) <condition> @appears',
  appears: 'angezeigt wird | erscheint | (sichtbar|vorhanden) ist',
  person:
    'ich | wir | er | sie | man | [der|die|ein|eine] (benutzer|benutzerin|nutzer|nutzerin|anwender|kunde|kundin|besucher|administrator)',
  /** After the verb, where "Dann" puts the subject. */
  who: '[@person]',

  the: '(der|die|das|den|dem|des|(ein|eine|einen|einem|einer) {some}) {the}',
  in: 'in | im | ins | innerhalb [von]',
  named: '(namens|mit [dem|der] (text|namen|titel|beschriftung)|:) {named}',
  content: 'produkt | benutzer | aufgabe | bestellung | kunde | kunden | artikel | datei',
  thing: '@head [<scope>]',
  head: `[@the] [<position>] <label> [<noun>]
    | [@the] [<position>] <noun> [@named|mit] <quoted>
    | [@the] [<position>] <noun> [@named] <label> {named}
    | [@the] [<position>] @content <quoted>
    | [@the] [<position>] (<noun>|<compound>)
    | [@the] <noun> [nummer] <number> {named}
    | [@the] <noun> [,] in der <column> <label> ist [,]`,
  scope: `(@in|auf|aus) {relation=in} <group>
    | (neben|bei|beim|von|vom|für|der +1|des +1) {relation=beside} <group>
    | (unter|unterhalb [von]) {relation=under} <group>`,
  onScreen: 'auf (der seite|dem bildschirm)',
  times: '<number> mal | zweimal {count=2} | dreimal {count=3}',
  following: 'folgendes | [die|den] (folgende|folgenden) [daten|werte|werten|felder|text|texte|zeilen]',
};
