import type { Language } from '../../language.js';

export const CLAIM_RULES = {
  beforeClaim:
    '[[@person|se] (verificar~|comprobar~|compruebo|comprueba|validar~|confirmar~|ver~|esperar~ [a|hasta]) que]',
  afterClaim: '[@onScreen] [correctamente|de nuevo]',
  does: '[todavía|aún|ahora] [[ya] no {not}] [se|me|le] [debo|debe|deben|debería|deberían|deberá|puedo|puede|tiene que] [poder]',
  is: '@does (está|están|estoy|es|son|soy|estar|ser|queda|quedan|quedar|sigue|siguen)',
  sees: '[@person] @does (ver~|visualizar~|observar~) | @does (@appear|hay|haber)',
  appear: 'aparecer~ | mostrar~ | mostrarse | verse | existir~',
  visibility: `@is (visible|visibles|presente|presentes|(oculto|oculta|ocultos|ocultas) {opposite})
    | @does (@appear|ver~|desaparecer~ {opposite})`,
  contains: 'contener~ | mostrar~ | incluir~ | tener~ | decir~',
  relates: `@does (contener~|incluir~) {how=contains} | @does (empezar~|comenzar~) (por|con) {how=start}
    | @does (terminar~|acabar~) (en|con) {how=end} | @is [igual a|exactamente] {how=is}`,
  amount:
    '[exactamente|solo|(al menos|como mínimo) {comparison=>=}|como máximo {comparison=<=}|más de {comparison=>}|menos de {comparison=<}] <number>',
  often: '(@amount veces|[solo] una [sola] vez {count=1}) {as=times}',
  state: `(marcado|marcada|activado|activada) {state=checked} | (desmarcado|desmarcada) {state=checked} {opposite}
    | (habilitado|habilitada) {state=enabled} | (deshabilitado|deshabilitada|inhabilitado) {state=enabled} {opposite}
    | @blank {state=empty} | (seleccionado|seleccionada) {state=selected} | (enfocado|enfocada) {state=focused}
    | (obligatorio|obligatoria) {state=required} | de solo lectura {state=editable} {opposite}`,
  order:
    '[de forma|de manera|en orden] (ascendente|alfabético|alfabéticamente|de menor a mayor|(descendente|de mayor a menor) {as=descending})',
};

export const claims: Language['claims'] = {
  url: ['la (url|dirección) [actual] @relates <value>'],
  title: ['el título de la (página|pestaña) @relates <value>'],
  onPage: ['[@person] @is (en|(redirigido|redirigida) @to) (@address|@pageName|<quoted>) +0.25', '@sees @pageName'],
  dialog: ['@sees (una|la) alerta [[@named] <quoted>]'],
  downloaded: ['@does (descarga|descargar|descargarse) el (archivo|fichero) <files>'],
  table: ['@sees [@following] [<scope>]', '<thing> @does @contains [exactamente {exactly}] [@following]'],
  seeDocString: ['@sees [@following] [<scope>]'],
  count: [
    '@sees @amount <group>',
    '<other> @does @contains @amount <group>',
    'el número de <group> @is @amount',
    '(<group> @does @appear|@sees <group>) @often',
  ],
  compare: ['<thing> @is (mayor {comparison=>}|menor {comparison=<}) (que|a) (<datum>|antes)'],
  chosen: ['[la opción] <value> @is (seleccionado|seleccionada) @in <thing>'],
  state: ['<things> @is @state', '[@person] no (puedo|puede) {not} @click <thing> {state=enabled}'],
  see: [
    '@sees (<things>|<either>)',
    '[@person] [ya] no {not} [se] [debo|debe|debería] (ver~|@appear|hay|haber) (ningún|ninguna) <group>',
    '(<things>|<either>) @visibility [<scope>]',
    'la (página|pantalla) @does @contains <things>',
  ],
  has: [
    '<thing> @does @contains [el (texto|mensaje)] <values>',
    '<thing> @does (tener~|contener~) el valor <value> {how=value}',
    '<thing> @relates <value> +0.5',
  ],
  sorted: ['<group> @is (ordenado|ordenada|ordenados|ordenadas) [por <label>] [@order]'],
  before: ['<thing> (@is|@does aparecer~) (antes|después {as=after}) (@of|que) <other>'],
};
