/** How a step is put together, who acts in it, and how it names things. */
export const PHRASE_RULES = {
  step: `[que|luego|después|ahora] <clauses> [[,] @condition]
    | <scope> [,|:] <clauses> +1
    | si (aparece|se muestra|hay|existe|veo) <condition> [,] [entonces] <clauses>`,
  then: '[,] (y|e) [luego|después] | [,] (luego|pero) | (,|;) +1',
  and: ', | [,] (y|e)',
  or: ', | [,] (o|u|ni)',
  condition:
    'si (aparece|existe|se muestra|(está|es) (visible|presente)) {pronoun} | si (aparece|existe|se muestra) <condition>',
  person: 'yo | nosotros | él | ella | [el|la|un|una] (usuario|usuaria|cliente|visitante|administrador|administradora)',

  the: '(el|la|los|las|(un|una) {some}|este|esta|mi|su) {the}',
  in: 'en | dentro (de|del)',
  of: 'de | del',
  to: 'a | al',
  named: '(llamado|llamada|titulado|titulada|que (dice|diga|contiene)|con [el] (texto|nombre)|:) {named}',
  content: 'producto | usuario | tarea | pedido | cliente | artículo | archivo',
  thing: '@head [<scope>]',
  head: `[@the] [<position>] <label>
    | [@the] [<position>] <noun> [@named|de] <quoted>
    | [@the] [<position>] <noun> (@named|de|{nounFirst}) <label>
    | [@the] [<position>] @content <quoted>
    | [@the] [<position>] <noun>
    | [@the] <noun> [número] <number> +0.5
    | [@the] <noun> (donde|cuyo|cuya|en la que) [el|la] <column> (es|sea) <label>`,
  scope: `(@in|desde) {relation=in} <group>
    | (junto @to|al lado @of|@of|para) {relation=beside} <group>
    | (bajo|debajo @of) {relation=under} <group>`,
  onScreen: 'en [la] (página|pantalla)',
  times: '<number> veces | una vez {count=1}',
  following:
    '(lo siguiente|(el|la|los|las) (siguiente|siguientes) [datos|valores|campos|texto|textos|filas]|estos datos)',
};
