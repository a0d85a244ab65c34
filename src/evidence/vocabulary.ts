// What labels mean. Each line is one meaning, in its spellings; `_` joins the words of a phrase. A word may have several.

/** Two different meanings of one axis never name the same control. */
export const AXES = {
  destructive: [
    'delete remove erase destroy trash bin purge wipe drop discard × ✕ ✖ ✗ 🗑 löschen entfernen eliminar borrar supprimer',
    'clear remove reset empty erase wipe leeren limpiar effacer',
    'reset revert restore_defaults start_over zurücksetzen',
    'cancel abort dismiss discard never_mind not_now no_thanks abbrechen cancelar annuler',
    'reject decline deny refuse ablehnen rechazar refuser',
    'log_out logout sign_out signout log_off logoff end_session abmelden cerrar_sesión déconnexion',
    'disable deactivate turn_off switch_off suspend',
    'block ban',
    'archive',
    'revoke withdraw terminate retire discontinue',
    'refund',
    'undo revert reverse roll_back rollback',
    'leave quit exit',
  ],
  action: [
    'save store keep apply update submit confirm done ok okay commit finish speichern guardar enregistrer 💾',
    'submit send post go dispatch senden absenden enviar envoyer',
    'confirm yes ok okay accept agree approve allow got_it ja bestätigen aceptar confirmar ✓ ✔',
    'place submit confirm complete finish finalize finalise',
    'buy purchase pay place_order complete_order checkout check_out kaufen comprar pagar payer',
    'add create new insert plus + hinzufügen neu añadir agregar ajouter',
    'add put move',
    'edit change modify update amend pencil ✎ bearbeiten editar modifier',
    'rename',
    'search find look_up lookup go 🔍 suchen suche buscar rechercher',
    'filter refine narrow search',
    'apply redeem use',
    'log_in login sign_in signin log_on logon authorize authorise authenticate anmelden iniciar_sesión connexion',
    'register sign_up signup create_account create_an_account join enrol enroll registrieren registrarse',
    'subscribe sign_up join follow',
    'close dismiss cancel done × ✕ ✖ ✗ schließen cerrar fermer',
    'next continue proceed forward weiter siguiente suivant',
    'previous prev back return zurück anterior précédent',
    'run execute start go launch begin play try try_out try_it_out send_request',
    'stop halt end',
    'pause',
    'resume continue keep',
    'skip',
    'retry try_again',
    'refresh reload update',
    'redo',
    'restore recover',
    'copy duplicate clone',
    'paste',
    'cut',
    'download export herunterladen descargar télécharger',
    'upload import attach browse hochladen subir',
    'print drucken imprimir',
    'share',
    'preview',
    'publish post',
    'reply answer respond',
    'invite',
    'assign',
    'transfer move',
    'merge',
    'split',
    'compare',
    'sort',
    'sell',
    'book reserve',
    'schedule',
    'report flag',
    'like upvote',
    'enable activate turn_on switch_on',
    'lock',
    'hide collapse',
    'increase increment plus +',
    'decrease decrement minus −',
    'help support ?',
  ],
  field: [
    'email e_mail mail email_address e_mail_address',
    'phone telephone tel mobile phone_number telephone_number mobile_number',
    'username user_name user_id user login_name login email',
    'password passphrase passcode passwort contraseña',
    'first_name given_name forename vorname',
    'last_name family_name surname nachname',
    'city town',
    'country',
    'zip zip_code postcode post_code postal_code',
    'street address street_address',
    'company organisation organization business employer',
    'website url homepage',
    'quantity qty amount count',
    'price cost amount',
    'coupon voucher promo discount',
    'fax',
  ],
  object: [
    'cart basket bag trolley shopping_cart shopping_bag shopping_basket warenkorb carrito panier',
    'wishlist wish_list favourite favorite bookmark',
    'order purchase',
    'invoice bill',
    'message note comment enquiry inquiry feedback',
    'settings preferences options configuration ⚙',
    'account profile',
    'product item article',
    'todo to_do task item',
    'user member person people',
    'group team',
  ],
  party: ['billing invoice', 'shipping delivery'],
  format: ['csv', 'pdf', 'json', 'xml', 'excel xlsx xls', 'html'],
  period: ['daily day today', 'weekly week', 'monthly month', 'yearly annual year'],
  status: ['active open pending outstanding', 'completed finished done closed', 'archived', 'published live'],
  colour: ['red', 'green', 'blue', 'yellow', 'black', 'white'],
  size: ['small', 'medium', 'large'],
  /** Adding or dropping one of these changes the meaning too. */
  qualifier: [
    'all every everything everyone alle todo todos tout',
    'selected checked chosen',
    'none nothing',
    'not no dont don_t never without nicht ohne sin',
    'as',
    'draft',
    'later',
    'another other',
    'only',
    'permanently forever',
    'first',
    'last',
    'old current',
    'repeat again retype re_enter confirmation',
    'up ascending asc',
    'down descending desc',
    'left',
    'right',
    'min minimum lowest',
    'max maximum highest',
    'newest latest',
    'oldest',
    'public',
    'private',
    'off',
    'less fewer',
  ],
};

export type Axis = keyof typeof AXES;

/** A label that trades one of a pair for the other means something else, even where either word alone is a filler. */
export const OPPOSITES = (
  'in/out on/off from/to yes/no open/close show/hide expand/collapse start/end start/stop before/after above/below ' +
  'top/bottom more/less with/without include/exclude inbox/outbox sender/recipient source/destination ' +
  'arrival/departure credit/debit deposit/withdraw buy/sell upgrade/downgrade promote/demote light/dark true/false ' +
  'ja/nein von/bis ein/aus öffnen/schließen sí/no desde/hasta abrir/cerrar'
)
  .split(' ')
  .map((pair) => pair.split('/') as [string, string]);

/** Beside other words they say nothing. Alone, they are the label. */
export const WEAK_VERBS = 'click tap press enter type select choose pick view show see open visit'.split(' ');

/** These say nothing about which control it is. */
export const FILLERS = new Set(
  (
    'a an the my your our this these it i me we you please now here to for of with in on at and or is are m s ' +
    'button link field optional required changes ' +
    'der die das mein meine jetzt el la mi tu le les votre'
  )
    .split(' ')
    .concat(WEAK_VERBS),
);
