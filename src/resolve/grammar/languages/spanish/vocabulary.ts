import { counting, type Language, lexicon, withEndings, wordSet } from '../../language.js';

const IRREGULAR = lexicon({
  hacer: 'hago, haz, hizo, hice, hecho',
  ir: 'voy, va, vamos, van, ve, fui',
  ver: 'veo, ve, vemos, ven, vi',
  dar: 'doy, da',
  elegir: 'elijo, elige, eligen, elija',
  escoger: 'escojo',
  introducir: 'introduzco',
  poner: 'pongo, pon',
  cerrar: 'cierro, cierra, cierran',
  volver: 'vuelvo, vuelve, vuelven',
  mover: 'muevo, mueve',
  seguir: 'sigo, sigue',
  recordar: 'recuerdo, recuerda',
  mostrar: 'muestra, muestran',
  contener: 'contiene, contienen',
  tener: 'tiene, tienen',
  incluir: 'incluye, incluyen',
  decir: 'dice',
  empezar: 'empieza',
  comenzar: 'comienza',
  desplegar: 'despliego, despliega',
  establecer: 'establezco',
});

const ENDINGS = ['o', 'a', 'e', 'as', 'es', 'an', 'en', 'amos', 'emos', 'imos', 'ado', 'ido', 'ara', 'era', 'ira'];

export const vocabulary: Omit<Language, 'commands' | 'claims' | 'rules'> = {
  nouns: lexicon({
    button: 'botón',
    link: 'enlace, link, vínculo, liga, hipervínculo',
    icon: 'icono, flecha',
    image: 'imagen, foto, logo',
    tab: 'pestaña',
    menu: 'menú',
    option: 'opción',
    field: 'campo, cuadro, caja, barra, campo de texto, cuadro de texto, caja de texto',
    textarea: 'área de texto, editor',
    dropdown: 'desplegable, lista desplegable, menú desplegable, selector, combo',
    checkbox: 'casilla, casilla de verificación, checkbox',
    radio: 'botón de opción, botón de radio, radio',
    switch: 'interruptor',
    slider: 'deslizador, control deslizante',
    heading: 'encabezado, titular',
    title: 'título',
    text: 'texto, etiqueta, palabra',
    message: 'mensaje, error, aviso, notificación, mensaje de error, mensaje de éxito, mensaje de confirmación',
    row: 'fila, renglón, registro',
    item: 'elemento, ítem, entrada, tarjeta, resultado',
    cell: 'celda',
    column: 'columna',
    header: 'encabezado de columna, cabecera de columna',
    table: 'tabla',
    list: 'lista, listado',
    form: 'formulario',
    dialog: 'diálogo, cuadro de diálogo, modal, ventana modal, ventana emergente',
    frame: 'marco, iframe',
    section: 'sección, panel, área, bloque, apartado, grupo',
    banner: 'cabecera, banner',
    footer: 'pie de página',
    sidebar: 'barra lateral, menú lateral',
    navigation: 'navegación, barra de navegación',
    page: 'página, pantalla',
  }),
  keys: lexicon({
    Enter: 'enter, intro',
    Tab: 'tab, tabulador',
    Escape: 'escape, esc',
    Backspace: 'retroceso',
    Space: 'espacio, barra espaciadora',
    ArrowUp: 'flecha arriba',
    ArrowDown: 'flecha abajo',
    ArrowLeft: 'flecha izquierda',
    ArrowRight: 'flecha derecha',
  }),
  labelKeys: lexicon({
    Enter: 'entrar',
    Delete: 'suprimir, supr',
    Home: 'inicio',
    End: 'fin',
    Control: 'control, ctrl',
    Shift: 'shift, mayús',
    Alt: 'alt',
    Meta: 'cmd',
  }),
  numbers: counting(0, 'cero, uno, dos, tres, cuatro, cinco, seis, siete, ocho, nueve, diez, once, doce'),
  ordinals: counting(
    -1,
    `último última, primer primero primera, segundo segunda, tercer tercero tercera, cuarto cuarta, quinto quinta,
    sexto sexta, séptimo séptima, octavo octava, noveno novena, décimo décima`,
  ),
  words: {
    articles: wordSet('el la los las un una unos unas'),
    links: wordSet(
      'en de del a al dentro junto bajo debajo con como para por y e pero luego antes después sobre desde',
    ),
    directions: wordSet('desde'),
    people: wordSet('yo usuario'),
    meaningful:
      wordSet(`no nunca ni ningún ninguna nada nadie o u sin solo solamente exactamente hasta si cuando excepto
      todos todas cada vez veces debe debería está están es son visible oculto deshabilitado habilitado más menos`),
    manners: wordSet('doble derecho central'),
    dangling: wordSet('y e o pero no se que está están es son debe debería de del ya'),
    vague: wordSet(`válido válida válidos válidas inválido inválida inválidos inválidas correcto correcta correctos
      correctas incorrecto incorrecta incorrectos incorrectas aleatorio algún alguna cualquier mismo misma otro otra mi
      mis su sus este esta ese esa anterior existente`),
    dataNames: wordSet(
      'credenciales datos usuario contraseña clave correo email nombre valor texto formulario producto',
    ),
    notCounted: wordSet('nombre apellido'),
  },
  labels: {
    user: ['usuario', 'correo', 'email'],
    password: ['contraseña'],
    search: ['buscar', 'búsqueda', 'search'],
    filter: ['filtro', 'filtrar'],
  },
  stems: (key) => [
    ...['ar', 'er', 'ir'].flatMap((infinitive) =>
      withEndings(
        key,
        ENDINGS.map((ending) => [ending, infinitive]),
      ),
    ),
    IRREGULAR.get(key) ?? key,
  ],
  singulars: (key) =>
    withEndings(key, [
      ['s', ''],
      ['es', ''],
    ]),
};
