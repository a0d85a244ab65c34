// Words as pages use them. The words of steps are the grammar's.

const set = (words: string): ReadonlySet<string> => new Set(words.split(' '));

/** Lower case, without spaces. */
export const SYNONYMS: readonly (readonly string[])[] = [
  'login signin logon anmelden iniciarsesión',
  'logout signout logoff abmelden cerrarsesión',
  'register signup createaccount',
  'cart basket bag shoppingcart shoppingbag shoppingbasket trolley warenkorb carrito',
  'search magnifier magnifyingglass lens suche buscar',
  'close dismiss cross times xmark x × ✕ ✖ ✗ ╳ ⨯ schließen cerrar',
  'delete remove trash bin trashcan destroy',
  'edit pencil pen',
  'add plus +',
  'minus - −',
  'menu hamburger burger bars ☰ openmenu',
  'more ellipsis dots threedots threedot kebab moreactions moreoptions ⋮ …',
  'settings gear cog cogwheel preferences ⚙',
  'profile account avatar',
  'notifications bell',
  'help question ?',
  'home house',
  'next › » → >',
  'previous prev ‹ « ← <',
  'email emailaddress mail',
  'username userid user login',
  'phone telephone phonenumber tel',
  'zip zipcode postcode postalcode',
  'lastname surname familyname',
  'firstname givenname',
  'quantity qty',
].map((group) => group.split(' '));

/** What a step sees in an icon, and the words that pages give to icons that look so. */
export const PICTURES: readonly { looks: ReadonlySet<string>; means: ReadonlySet<string> }[] = [
  ['plus plussign +', 'plus add new create increment increase'],
  ['minus minussign - −', 'minus decrement decrease'],
  ['tick check checkmark ✓', 'tick check checkmark done confirm'],
  ['cog gear cogwheel ⚙', 'cog gear settings options preferences'],
  ['trash bin trashcan dustbin 🗑', 'trash delete remove'],
  ['pencil pen ✎', 'pencil edit'],
  ['magnifier magnifyingglass', 'search'],
  ['x cross × ✕ ✖', 'close times dismiss remove clear'],
  ['eye', 'eye preview'],
  ['disk floppy floppydisk', 'save floppy'],
  ['... … ⋯ ⋮ ••• ··· dots threedots threedot ellipsis kebab', 'more dots ellipsis kebab overflow'],
  ['hamburger burger ☰ ≡', 'hamburger bars'],
  ['star ★ ☆', 'star favorite favourite'],
  ['heart ♥ ♡', 'heart favorite favourite'],
  ['funnel', 'funnel filter'],
  ['padlock', 'padlock lock'],
  ['paperclip clip', 'paperclip attach attachment'],
  ['printer', 'print'],
  ['i ⓘ', 'info information'],
  ['questionmark ?', 'question help'],
].map(([looks = '', means = '']) => ({ looks: set(looks), means: set(means) }));

/** In a label, these say nothing about which control it is. */
export const HARMLESS_WORDS = set('required optional erforderlich obligatorio opcional');

/** As in "the results table", which may be any table. */
export const ANY_CONTENT = set('result results data main content item items record records');

/** Kinds of navigation or section that markup calls by the same word as people do. */
export const NARROW_REGIONS = set('breadcrumb pagination toolbar');

/** What pages and people call the small labels on a card. */
export const TAG_WORDS = ['tag', 'label', 'badge', 'chip', 'pill'];

/** Added to a button's label, these make it another button. */
export const QUALIFIERS = set(
  'all as and & then draft not no dont don t never without undo cancel later another everything permanently ' +
    'alle als und nicht ohne todo todos como y sin',
);

export const NEXT = /\bnext\b|forward|weiter|nächste|siguiente|^[›»>→]$/i;
export const PREVIOUS = /\bprev|backward|zurück|vorherige|anterior|^[‹«<←]$/i;
export const HOME_PAGE =
  /^(home|homepage|start|main|landing|index|front|app|application|site|website|startseite|inicio)$/i;

/** A step's word for a kind of message, and the class names that pages give to it. */
export const MESSAGE_TONES: readonly { said: RegExp; marked: RegExp }[] = [
  { said: /^(error|failure|validation|fehler)/i, marked: /error|danger|invalid|fail/i },
  { said: /^(success|confirmation|erfolg|éxito)/i, marked: /success/i },
  { said: /^(warning|warnung|advertencia)/i, marked: /warn/i },
];

/** Likeliest first. */
export const DIALOG_BUTTONS = {
  accept: ['ok', 'yes', 'confirm', 'accept', 'continue', 'ja', 'bestätigen', 'sí', 'aceptar'],
  dismiss: ['cancel', 'no', 'close', 'abbrechen', 'nein', 'cancelar'],
  close: ['close', 'cancel', 'abbrechen', 'cancelar'],
} as const;
