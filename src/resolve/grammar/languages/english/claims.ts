import type { Language } from '../../language.js';

export const CLAIM_RULES = {
  beforeClaim: `[[@person] [@modal] @verify [that|if +1|whether +1|:] | [@person] wait~ (until|till|for) | @viewer @see that
    | it (is|should be) (true|the case) that]`,
  verify: '(verify~|validate~|check~|assert~|ensure~|confirm~|expect~|make~ sure|observe~|notice~)',
  afterClaim:
    '[@onScreen|to (me|the user|him|her|them)] [now|again +1.5|successfully|correctly +1|properly +1|anymore|any more|any longer|anywhere|at all|as well|too +1.5|instead|as expected|yet] [@onScreen] [<aside> +2]',

  still:
    'still | now | also | then | again | already | currently | successfully | immediately | eventually | finally | clearly | automatically',
  never: '(not [any longer]|no longer|never|no more) {not}',
  /** What may come before a verb, with or without a negation. */
  does: `[@still] [(should~|must|will|shall|would|can|does|do|did|to|ought to|has to|needs to) [@still] [@never]
    | (shouldnt|mustnt|wont|cannot|cant|doesnt|dont|didnt) {not} | @never [to]] [@still]`,
  is: `(is|are|am|was|were) [@still] [@never] [@still] [being] | (isnt|arent|wasnt|werent) {not} [@still]
    | @does (be|become~|remain~|stay~|get~) [@still] | (has|have) [@still] [@never] (been|become) [@still]`,
  viewer: '[@anyone] (@does [be able to]|(am|is|are) ([@never] able|unable {not}) to|expect~ to)',
  see: '(see~|view~ +2|find~|notice~|observe~|spot~|(get~|receive~|read) {loose})',
  sees: `@viewer @see | [@anyone] (can|(should be|am|is|are) able to) view
    | [@anyone] @is (shown|offered|presented with|greeted (with|by)|(given|(told|informed|warned|notified) [that|with]|asked|prompted with) {loose})
    | @thePage @does (read~|tell~ (me|the user)|respond~ with|ask~|(report~|confirm~|warn~|complain~|explain~) [that]|greet~ me with|have~ content) {loose}`,
  shown: `visible~ | displayed~ | shown | showing | present | listed | rendered | seen | available +1 | there | on screen
    | in view | on display | presented | printed | found | open +1 | opened +1 | loaded +1`,
  hidden:
    '(hidden|invisible|unavailable +1|nowhere [to be (seen|found)]|gone|absent|missing|removed|closed +1|dismissed +1) [from (the page|view|the screen)] {opposite}',
  visibility: `@is (@shown|@hidden|@onScreen)
    | @is (returned|offered|suggested|mentioned|reported|included|contained|written|back) {loose} | @does (appear~|reappear~|come~ back|remain~ +1|exist~|show~ [up]|display~|pop~ up|come~ up|open~ +1|load~ +1)
    | @does (disappear~|vanish~|go~ away|close~ +1) {opposite} | (has|have) (appeared|loaded|opened|(disappeared|vanished|gone) {opposite})`,
  thePage:
    '[the|this] [current|web] (page|screen|site|website|app|application|system|ui|browser|body) [content|text|body]',
  contains:
    '(contain~|include~|show~|display~|have~|list~|mention~|hold~|say~|state~|indicate~|present~|offer~|ask~|report~|consist~ of)',
  theText:
    '[the|a|an] (text|message|word|words|phrase|string|content|label|number|error|error message|status +2) [of|:]',
  relates: `@does (contain~|include~|have~|mention~) {how=contains} | @is containing {how=contains}
    | @does (start~|begin~) with {how=start} | @does end~ (with|in) {how=end}
    | (@is [exactly|equal to|set to|reset to|the same as|:] | @does (equal~ [to]|match~|read~|(change~|default~|update~) to) [exactly]) {how=is}`,
  amount: `[(exactly|only|just|precisely|a total of) | (at least|a minimum of|no (fewer|less) than) {comparison=>=}
      | (at most|a maximum of|no more than|up to) {comparison=<=} | (more than|over|greater than) {comparison=>}
      | (fewer than|less than|under) {comparison=<}] <number>
    | <number> or (more {comparison=>=}|(fewer|less) {comparison=<=}) | [only|just|exactly] a single {count=1}`,
  often:
    '@amount (times|time) {as=times} | {as=times} [only|just|exactly|at least {comparison=>=}|at most {comparison=<=}|more than {comparison=>}] (once {count=1}|twice {count=2}) [only]',
  than: `((greater|more|higher|larger|bigger) than|above|over) {comparison=>} | ((less|lower|smaller|fewer) than|below|under) {comparison=<}
    | (at least|(greater|more) than or equal to) {comparison=>=} | (at most|less than or equal to) {comparison=<=}`,
  earlier: `before | earlier | it was [before] | the (previous|remembered|noted|saved|stored|original|earlier|old) (value|one|number|count|<kind>)
    | the (value|one) (noted|remembered|saved|stored) [before|earlier] | the (remembered|noted|saved|stored) <quoted>`,
  change: `(@does|has|have|@is|should have) ((increase~|go~ up|grow~|rise~) {comparison=>}|(decrease~|go~ down|drop~|reduce~) {comparison=<}) [by <number>]
    | (@does|has|have|@is|should have) change~ {comparison=!=} | @is (unchanged|the same)
    | @is (@than|the same as|equal to|different (from|to|than) {comparison=!=}) @earlier | @does (equal~|match~) @earlier
    | @is <number> (more {comparison=>}|(less|fewer) {comparison=<}) than @earlier`,
  state: `(checked|ticked|[turned|switched|toggled] on) {state=checked} | (unchecked|unticked|[turned|switched|toggled] off) {state=checked} {opposite}
    | (enabled|clickable) {state=enabled} | (disabled|inactive|greyed out|grayed out|unclickable) {state=enabled} {opposite}
    | [left] (empty|blank|cleared|emptied) {state=empty} | (filled [in|out]|populated) {state=empty} {opposite}
    | (focused|focussed|in focus) {state=focused} | (selected|chosen|active +1|the (active|current|selected) (one|tab)) {state=selected}
    | (unselected|deselected) {state=selected} {opposite} | (editable|writable) {state=editable}
    | (read-only|readonly|read only) {state=editable} {opposite} | expanded {state=expanded}
    | (collapsed|folded) {state=expanded} {opposite} | pressed {state=pressed} | (required|mandatory) {state=required}
    | optional {state=required} {opposite}`,
  theUrl:
    '[the] [current|page|browser|new|pages] [page|tab] (url|address bar|uri|web address|path +1) [path] [of the (page|new tab)]',
  theTitle:
    '[the] [current] ((page|pages|browser|tab|window|document|browser tab) title|title of the (page|tab|window|document))',
  order: `[in] (ascending|increasing|asc|alphabetical|alphabetic) [order] {as=ascending} | alphabetically | [from] (a to z|a-z|low to high|lowest to highest|oldest to newest)
    | ([in] (descending|decreasing|desc|reverse alphabetical) [order] | [from] (z to a|z-a|high to low|highest to lowest|newest to oldest)) {as=descending}`,
  sorted:
    '(sorted|ordered|arranged) [@order] [by [the] <label> [column]] [[,] @order] | [listed|displayed|shown] @order [(by|of) <label>]',
  inOrder: '[,] in (that|this|the following|the same|the given) order | [,] in order',
  each: 'every [single] | each [of the] | all [of] [the] [visible|listed|remaining|displayed]',
  inColumn: '(in|under) [the|its|their] <column> column',
  ahead: '(before|above|ahead of) | (after|below +1) {as=after}',
  alert:
    '[the|a|an] [browser|native|javascript|js] (alert|confirm|prompt|confirmation) [dialog|box|popup|pop-up|window]',
  download: '[the|a|an] [downloaded] (file|download|csv|pdf|csv file|pdf file|document)',
};

export const claims: Language['claims'] = {
  url: [
    '@theUrl @relates [the] [text|path] (<values>|<url>)',
    '@sees (<quoted>|<url>) in @theUrl {how=contains}',
    '(<quoted>|<url>) (@is [@shown]|@does appear~) (in|part of) @theUrl {how=contains}',
    '[@anyone] @is (on|at|(redirected|taken) to) a (url|page whose url) (containing|that contains|contains) <value> {how=contains}',
    '@thePage @does have~ the url <value>',
    '@theUrl @does have~ <value> in it {how=contains}',
    '@theUrl @does show~ <value> {how=contains}',
    '[the] address @relates <url>',
    '[@person] @verify @theUrl as <value>',
  ],
  title: [
    '@theTitle @relates [the text|the word] <values>',
    '@theTitle @does (say~|show~) <value> {how=contains}',
    '[the] title @relates <quoted> +0.5',
    '(@thePage|the [browser] (tab|window)) (@does have~ [the|a] title [of|as]|@is (titled|entitled)) <value>',
    '@sees @theTitle [as|is] <quoted>',
    '(@sees <quoted>|<quoted> @is [@shown]) (in {how=contains}|as) @theTitle',
    '@theTitle <quoted> @visibility',
    '<quoted> @is @theTitle',
    '[@person] @verify @theTitle as <quoted>',
  ],
  onPage: [
    '[@anyone|@thePage] @is [back] (on|at|in) (@address|@pageName|<quoted>|the <label> +1) +0.25',
    '([@anyone|@thePage] @is|im) (redirected~|navigated|taken|sent|directed|brought|returned|forwarded|led|routed) [back] to (@address|@pageName|[the] <label> +0.5)',
    '[@anyone] @does (land~|arrive~|end~ up|remain~|stay~) [back] (on|at|in) (@address|@pageName|[the] <label> +0.5)',
    '@thePage @does (redirect~|navigate~|go~|take~ me) [me|the user] to (@address|@pageName)',
    '(@sees @pageName|@pageName @visibility)',
    '[the] current page @is (<url>|<quoted>)',
  ],
  dialog: [
    '@sees @alert [[@named] <quoted>]',
    '@alert [[@named] <quoted>] @visibility',
    '@alert @visibility @named <quoted>',
    '@alert [text|message] (@does (@contains|read~)|@is) [@theText] <quoted>',
  ],
  downloaded: [
    '(@download [called|named] [<files>]|<files> [file]) @is downloaded [(containing|with) [<value>|@following]]',
    '@download (@does (contain~|include~|have~)) [@theText] [<value>|@following]',
    '@download [name] @is [named|called] <files>',
    '[@anyone] (should|must|will) (download|get|receive) @download [[called|named] <files>] [(containing|with) [<value>|@following]]',
    'the browser @does download~ @download [called|named] <files> | the browser @does download~ <files>',
    '[the|a] download @does (start~|begin~|complete~)',
  ],
  every: [
    '(@each|(no|none of the) {as=none}) <group> [@shown] @does @contains [@theText] <value> [@inColumn]',
    '@each <group> [@shown] @does (have~|show~) ([the|a|an] <column> [of] <value>|<value> as [the|its|their] <column>) {how=is} +0.5',
    '[the] <column> column @does (only @contains|@contains only) <value> {how=is}',
    '@each (value|values|cell|cells|entry|entries) @inColumn (@is {how=is}|@does @contains) <value>',
  ],
  only: [
    '<things> @is the only (row|rows|result|results|item|items|entry|entries) [left|listed|shown] [<scope>]',
    'only <things> (@is (listed|left)|@does remain~) [<scope>] | only <things> @is @shown <scope>',
    '@viewer (only @see|@see only) <things> in <other>',
    '[the] (list|table|results) @does (only list~|list~ only) <things>',
  ],
  inOrder: ['(@sees|<other> @does @contains) <things> @inOrder', '<things> @visibility [<scope>] @inOrder'],
  rowWith: ['(there @is|@sees|<other> @does @contains) a row (with|where|having) <pairs>'],
  remarkOn: [
    '<thing> @does @contains [the|a|an] (error|error message|validation message|validation error|hint|warning) [@named] <quoted>',
  ],
  becomes: ['<thing> @does (change~ (to|into)|turn~ into|become~) <quoted>'],
  table: [
    '(@sees [@following] [<scope>]|<thing> @does (@contains|read~) [@following]) @inOrder {ordered}',
    '(<thing>|the (items|rows|results|entries)) (@is [@shown]|@does appear~) @inOrder {ordered}',
    '@sees all of | the fields @does have~ (these|the following) values',
    '@sees [(only|exactly) {exactly}] [@following] [<scope>]',
    '@sees <thing> (with|containing) [(only|exactly) {exactly}] [@following]',
    '<thing> (@does [only {exactly}] @contains|(@is|@does (match~|equal~|look~ like)) {exactly}) [(only|exactly) {exactly}] [@following|as follows]',
    '@following @visibility [<scope>]',
  ],
  seeDocString: [
    '@sees [@following|the text|the message] [<scope>]',
    '@thePage @does @contains [@following|the text]',
    '@following @visibility [<scope>]',
  ],
  count: [
    '(@sees|@person count~) @amount <group> [@shown]',
    '@amount <group> @is <scope> +1',
    '@sees <other> (with|of|containing) @amount <group>',
    'there @is @amount <group> [@shown|left +3] [<scope>]',
    '@amount <group> (@is (@shown|returned|left +3)|@does (appear~|exist~|remain~)) [<scope>]',
    '(<other>|@thePage) @does [only] @contains @amount <group>',
    '[the] [total] (number|count) of <group> [@shown] [<scope>] (@is [equal to]|@does equal~) @amount',
    '[the] <group> count (@is|@does equal~) @amount +1',
    '<group> (@is @shown|@does (appear~|occur~|exist~|show~ up)) (@often [<scope>]|<scope> @often)',
    '@sees <group> @often [<scope>]',
    '(<other>|@thePage) @does @contains <group> @often',
  ],
  compare: [
    '<thing> @change',
    '[the] (number|count) of <group> @change',
    '<thing> @is @than <datum>',
    '[the] (number|count) of <group> @is (@than|equal to|the same as) <datum> +1',
  ],
  chosen: [
    '[[the] (option|value)] (<values>|<label>) [option] @is (selected|chosen|picked|preselected|the selected (option|value)) (in|from|for|on|as|of|under) <thing>',
    '<thing> @does (have~|show~) [[the] (option|value)] <values> [as] (selected|chosen)',
    '<thing> @does have~ [the] selected (option|value) <value>',
    '[the] (selected|chosen) (option|value|item) (in|of|for|from) <thing> @is <value>',
    '[the] (selected|chosen) <thing> @is <value> +1',
    '@sees <values> [is|as] selected (in|for) <thing>',
  ],
  state: [
    '(<thing>|<things> +0.25|<either>) @is @state [by default] [<scope> +0.5]',
    '@sees <thing> [is|as] @state',
    '<thing> @does have~ [the] focus {state=focused}',
    '[the] (focus|cursor) @is (on|in) <thing> {state=focused}',
    '<thing> @does (have~|contain~) no (value|text) {state=empty}',
    '[@anyone] (cannot|cant|can not|can no longer|(am|is|are) (unable|not able) to|(should not|shouldnt) be able to) {not} (@click <thing> {state=enabled}|(edit|change|type (in|into)) <thing> {state=editable})',
    '<thing> (can|(cannot|cant|can not|can no longer) {not}) be (clicked {state=enabled}|pressed {state=enabled}|(edited|changed) {state=editable})',
  ],
  attribute: [
    '<thing> @does have~ [the|a|an] (placeholder {as=placeholder}|href {as=href}|alt text {as=alt}) [text] [of] <value>',
    '<thing> @does have~ [the|a|an] (attribute <name>|<name> attribute) (of|with [the] value|equal to|set to|=|as) <value>',
    '[the] (<name> attribute|attribute <name>|placeholder {as=placeholder}|href {as=href}) of <thing> (@is|@does equal~) <value>',
    '<thing> @does have~ the (address|url|target) <value> {as=href} +0.25',
    '<thing> @is of type <value> {as=type}',
    '<thing> @does (point~|link~|lead~|go~) to <value> {as=href}',
  ],
  see: [
    '@sees (<things>|<either>) [@shown|appear~] [<scope> +0.5]',
    '@sees (no|neither) {not} (<group>|<either>) [@shown]',
    '@sees (any|both) (<things>|<either>) [@shown]',
    '[both] (<things>|<either>) @visibility [<scope>]',
    '(no|neither) {not} (<group>|<either>) @visibility [<scope>]',
    '<things> @is (removed|gone|missing|absent) {opposite} <scope>',
    '<things> @is <scope> +2',
    'there @is no (sign|trace|mention) of {not} <things>',
    '<things> (displayed|visible|shown) [<scope>] +2',
    '(there @is|theres) [no {not}|any] (<things>|<either>) [@shown] [<scope> +0.5]',
    '(@thePage|it +2) @does @contains [no {not}|any] (<things>|<either>)',
    '[@person] (verify~|validate~|assert~|expect~|(check~|look~) for|wait~ for) [the (presence|visibility) of|the absence of {not}] <things> +3',
  ],
  seeText: [
    '@sees <thing> (as|is) <quoted>',
    '<thing> @visibility @named <quoted>',
    '(<quoted> @is @shown|@sees <quoted>) as <thing> +0.25',
    '(@sees <thing>|<thing> @is @shown) with [the|a] value [of] <quoted>',
  ],
  seeButNot: ['@sees <thing> [,] ((but|and) (not|no)|instead of|rather than) <other>'],
  seeInState: ['<thing> @is @shown (and|but) @state'],
  placed: [
    '([the] (list|table) @does (list~|show~) <quoted> <position>)',
    '(<quoted> (@is [@shown]|@does (appear~|come~))|@sees <quoted>) [as] [the] <position> [<noun>|one] [<scope>]',
    '(<quoted> (@is [@shown]|@does appear~)|@sees <quoted>) at the (top {count=0}|(bottom|end) {count=-1}) of the (list|table|results)',
  ],
  dialogTitle: [
    '[the] ((dialog|modal|popup|dialogs|modals) (title|heading|header)|(title|heading) of the (dialog|modal|popup)) (@is|@does (read~|say~|@contains)) <quoted>',
  ],
  unfolded: ['<thing> @is (open|opened|closed {opposite})'],
  showsChoice: ['<thing> @does (show~|display~|say~) <value>'],
  hasCell: [
    '<thing> @does (have~|show~) ([the|a|an] <column> [of|as] <quoted>|<quoted> as [the|its] <column>)',
    '<thing> @does have~ (a|an|the) <quoted> <column> +1',
    '(@sees <thing> [@shown]|<thing> @is @shown) with [the|a|an] <column> [of] <quoted> +1',
    '<thing> @does @contains <quoted> (in|under) [the|its] (<column> (column|cell)|column <column>) {how=contains}',
  ],
  tagged: ['<thing> @is (tagged|labelled|labeled) [as|with] <quoted>'],
  listedAs: [
    '(<thing> @is (listed|marked|flagged|shown|displayed)|<thing> @does (appear~|show~ [up])) as <quoted>',
    '<thing> @does (have~|show~) <quoted> (next to|beside) it {how=contains}',
  ],
  has: [
    '<thing> @does @contains [@theText] (<values> [<scope> +1]|@following|+1) +0.25',
    '<thing> @does (contain~|show~|display~|have~|say~|read~) (exactly|only|the exact text) [@theText] <value> {how=is}',
    '<thing> @does (have~|contain~|show~|hold~|display~|keep~) [the|a] value [of|as|:] <value> [<scope>] {how=value}',
    '<thing> @is (filled [in]|prefilled|pre-filled|populated) with <value> {how=value}',
    '[the] value (of|in) <thing> (@is [equal to]|@does equal~) <value> {how=value}',
    '<thing> value (@is|@does equal~) <value> {how=value}',
    '[the] (text|content|value) (of|in) <thing> @relates <value>',
    '<thing> [text] @relates [@theText] <value> [<scope> +1] +0.5',
    '@sees [the] value <value> in <thing> {how=value}',
    '<thing> @does (have~ <quoted> in it|keep~ <quoted>)',
  ],
  holds: [
    '<things> @is (among|one of the (options|choices|items) (in|of)) <other> {named}',
    '<things> @is (added|moved) (to|into) <other> {named}',
    '@sees <other> with <things> +1',
    '@sees <things> among <other> {named}',
    '<other> @does @contains [no {not}|any] (<things>|<either>) +0.5',
  ],
  sorted: ['<group> @is @sorted', '@sees <group> @sorted', '<group> @does appear~ @order'],
  before: [
    '<thing> (@is [@shown]|@does (appear~|come~)) @ahead <other>',
    '@sees <thing> [@shown] @ahead <other> +0.5',
    '<thing> @does precede~ <other>',
  ],
};
