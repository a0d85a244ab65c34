import type { Language } from '../../language.js';

export const COMMAND_RULES = {
  beforeCommand: '[@anyone|im|ive] [@adverb] [@modal] [@adverb]',
  modal: `will | shall | must | can | have~ [to] | am | is | are | do | does | did | should {should} | to +2
    | (am|is|are|was|should be|will be|must be) able to | (try~|attempt~|want~|need~|proceed~|decide~|go~ on) to`,
  afterCommand: `[again +1.5|successfully|@onScreen|as well|too +1.5|instead]
    [<aside> +2 | [,] (to|in order to) @purpose [<remark>] {purpose} +3]`,
  purpose: `submit | save | open | close | continue | proceed | confirm | cancel | log (in|out) | sign (in|out|up) | login
    | logout | add | create | delete | remove | edit | search | send | finish | start | apply | view | expand | collapse
    | complete | reveal | show | hide | dismiss | sort | filter | update | register | go back | select | clear | reset`,

  click: `(click~|tap~|press~|hit~|push~|clic|left-click~|left click~|single click~|single-click~) [on|at|onto|upon|in +1|into +1|to +2]
    | (do~|perform~|make~) [a] click on`,
  type: `(type~|enter~|input~|write~|key~|put~|insert~|provide~|supply~|specify~|give~|paste~|fill~|retype~|re-enter~|reenter~|send~ [the] keys) [in]`,
  fill: '(fill~ [in|out|up]|populate~|complete~)',
  set: '(set~|change~|update~|edit~|modify~|adjust~|correct~)',
  select: '(select~|choose~|pick~|opt~ for)',
  into: '(in|into|in to|to|on|inside|within|onto|at|for|under)',
  theValue: '[the|a] (value|text|word|number|date|term|keyword|string|phrase) [of|:]',
  go: `(go~|navigate~|browse~|head~|move~|proceed~|return~|get~) [back|over|directly|straight] to | goto`,
  load: '(open~ [up]|visit~|load~|launch~|access~|view~|browse~|reopen~)',
  address: `[the] [<kind>] [url|page|address|path|site|website|link|application|app|route] [at|as|:|with url|url] <url> [page|url|path] [in (the|a) browser]`,
  pageName: `[the|my] <label> (page|screen|view) | [the] (page|screen) [@named] <label> | [the] (url|address|path) [as] <label>
    | [the] @home`,
  home: '(homepage|home page|website|site|application|app|start page|landing page|main page|base url) {home=home}',
  nativeDialog: `[the|a|an|this] [browser|browsers|native|javascript|js] (alert|confirm|confirmation|prompt|dialog|dialogue|popup|pop-up|pop up)
    [dialog|dialogue|box|popup|pop-up|window|message|prompt|alert]`,
  window: '[browser] (tab|window|popup window|popup|pop-up)',
  file: '[the|a|an] [file|files|image|picture|photo|document|attachment|pdf|csv] [called|named]',
  unit: '(seconds|second|secs|sec|s) {as=1000} | (milliseconds|millisecond|ms) {as=1} | (minutes|minute|min|mins) {as=60000}',
  remember:
    '(remember~|note~ [down]|store~|memorize~|memorise~|capture~|(take~|make~) [a] note of|write~ down|keep~ track of)',
  userName: '[the] (username|user name|user|login|email|e-mail|email address|user id|name) [as|:]',
  password: '[the] (password|pass|pwd) [as|:]',
  logIn: '(log~ (in|on)|login~|sign~ (in|on)|signin~|log-in~|sign-in~|authenticate~)',
  credentials: `(with|using|as) [[the] credentials] [@userName|@role] <old> [,] (and|with|using|and with|/|,) [@password] <value>
    | (with|using) <old> as @userName and <value> as @password`,
  pair: `<value> @into <thing> | <value> as <thing> | <thing> (as|with|to|=|:) <value> | <thing> <datum> +0.5`,
};

export const commands: Language['commands'] = {
  navigate: [
    '(@go|@load|hit~|start~ (at|on|from)) @address',
    '(@go|@load|start~ (at|on|from)) @pageName {as=link}',
    '(@go|visit~|browse~|launch~|load~) [the] <label> {as=link}',
    '(open~|launch~) [the|a] browser (at|on|to|with|and @go) @address',
    '[currently|already] (on|at|in) (@address|@pageName|<quoted>|the <label> +1) {as=be}',
    '(land~|arrive~) (on|at|in) (@address|@pageName|<quoted>) {as=be}',
  ],
  back: [
    '(go~|navigate~|move~|browse~) (back|backward|backwards) (one page|a page|in [the] (browser|history|browser history)|+5)',
    '@go the (previous|last) (page|screen)',
    '(@click|use~) [the] (browser|browsers) back [button|arrow]',
    '(@click|use~) [the] back (button|arrow) (of|in|on) the browser',
  ],
  forward: [
    '(go~|navigate~|move~) (forward|forwards) [one page|a page|in [the] (browser|history|browser history)]',
    '(@click|use~) [the] (browser|browsers) forward [button|arrow]',
  ],
  reload: [
    '(reload~|refresh~) [[the|this] [current|web|browser] (page|browser|screen|tab|window|app|application|site)]',
    '(@click|use~) [the] (browser|browsers) (refresh|reload) [button]',
  ],

  press: [
    '(press~|hit~|push~|tap~|strike~) [on] [the] [keyboard] (<key>|<anyKey> (key|keys)|(key|keys|shortcut) <anyKey>|<key> button +2) [on (the|my) keyboard] [@times] [(in|on|inside|within) <thing>] [@times]',
    '(click~|send~|type~|use~|enter~) [on] [the] (<anyKey> (key|keys)|[keyboard] (key|keys|shortcut) <anyKey>) [@times] [(in|on|to|inside) <thing>]',
    '(press~|hit~) return {key=Enter}',
    '(press~|hit~) [the] <anyKey> on (the|my) keyboard [@times]',
    '(submit~|confirm~) [it] (with|by pressing|by hitting|using) [the] <key> [key]',
  ],
  click: [
    '@click (<thing>|<things>) [@times]',
    '@click @times on <thing>',
    '(follow~|activate~ +1|trigger~) <thing>',
    'use~ <thing> +2',
    '(switch~|change~) to <thing> +1',
    '<thing> (is|was|has been|gets) (clicked|pressed|tapped) [on]',
    '(submit~|confirm~|save~|continue~|proceed~) [it|the form] by (clicking|pressing) [on] <thing>',
  ],
  open: ['(open~ [up]|reopen~|view~ +1|access~ +1|@go +0.5|visit~ +0.5) <thing>'],
  clickThrough: ['(@click|@go|@select|open~) <thing> (>|->|→|»|>>) <other>'],
  doubleClick: [
    '(double-click~|double click~|doubleclick~|dblclick~|double-tap~|double tap~) [on|at] <thing>',
    '(do~|perform~) [a] (double click|double-click) on <thing>',
  ],
  rightClick: [
    '(right-click~|right click~|rightclick~|context-click~|context click~) [on|at] <thing>',
    '(do~|perform~) [a] (right click|right-click) on <thing>',
    'open~ the context menu (of|for|on) <thing>',
  ],
  hover: [
    '(hover~|mouseover~|mouse-over~|mouse hover~|mouse~) [[with] [the|my|his|her] (mouse|cursor|pointer)] [over|on|above|onto|to +1] <thing>',
    '(move~|place~|put~|position~|rest~|hold~) [the|my|his|her] (mouse|cursor|pointer|mouse pointer|mouse cursor) (over|on|to|onto|above) <thing>',
    'point~ (at|to) <thing>',
  ],
  focus: [
    'focus~ [on|in] <thing>',
    '(set~|put~|move~|give~) [the] focus (on|to|in) <thing>',
    '(place~|put~) the cursor (in|into) <thing>',
  ],
  scrollPage: [
    'scroll~ [the page] [all the way] [back] [up|down] to [the] [very] [page] (top {as=top}|(bottom|end) {as=bottom}) [of [the] (page|screen)]',
    'scroll~ [the page] [back] (up {as=up}|down {as=down}) [the page|a bit|a little]',
    'scroll~ all the way (up {as=top}|down {as=bottom})',
  ],
  scrollTo: [
    'scroll~ [the page] [up|down] (to|till|until @person see~) <thing> +0.5',
    'scroll~ [up|down] until <thing> @appears',
    '(scroll~|bring~) <thing> into view',
  ],
  drag: [
    '(drag~ [and drop~]|drag-and-drop~|drag~ & drop~|move~ +2) <thing> (to|onto|on|into|over|in|on to|and drop~ [it] (on|onto|in|into|to|over|at)) <other>',
    'drop~ <thing> (on|onto|into) <other>',
  ],
  expand: ['(expand~|unfold~) <thing>'],
  collapse: ['(collapse~|fold~ [up]|minimize~|minimise~) <thing>'],

  fill: [
    '@type [@theValue] <value> [slowly|manually|again] @into <thing>',
    '@type [@theValue] <value> as <thing>',
    '@type [the|a] (@content|@userName|@password|<kind>) <quoted> @into <thing> {as=field} +0.5',
    '(@type|@fill) <thing> (as|with|:|=) [@theValue] <value> [<scope>] +0.25',
    '@set [the (value|text|content|contents) (of|in)] <thing> (to|as|with|=) [@theValue|be] <value> [<scope>] +0.25',
    '@fill <thing> (using|by|to) [@theValue] <value> [<scope>]',
    '(@type|@fill|set~) [in|into] <thing> [,|@theValue] <datum> [<scope>] +1',
    '@type <datum> <thing> +2',
    '@type [@theValue] <datum> +0.5',
    'type~ <value> +2',
    '(replace~|overwrite~) [the (value|text|content|contents) (of|in)] <thing> (with|by) [<value>|@following] +1',
    'clear~ and @type <value> @into <thing>',
    '(@type|@fill|@set) <thing> (with|to|as) [@following|the text]',
    '@type [@following|the text] @into <thing>',
  ],
  change: ['@set <thing> from <old> to <value>'],
  slide: ['(move~|slide~|drag~) <thing> to <datum>'],
  fillPairs: ['(@type|@fill|@set) <pairs> [<scope> +1]', '@fill [the] form with <pairs>'],
  append: [
    'append~ [@theValue] [<value>|@following] (to|in|into|onto) [the end of] <thing>',
    '(@type|add~) [@theValue] <value> (at|to) the end of <thing>',
    'append~ <quoted>',
  ],
  clear: [
    'clear~ [out] <things>',
    '(clear~|delete~|remove~|erase~) [all] [the] (text|value|content|contents|input) (in|of|from) <things>',
    '(erase~|reset~|empty~|blank~ [out]|wipe~) <things> {as=field}',
    '(leave~|keep~|make~) <things> [as] (blank|empty|unfilled)',
    '@set <things> to (blank|empty|nothing)',
    '@type nothing @into <things>',
  ],
  fillTable: [
    '(@fill|@type|@set) [@following|[the] (form|fields|details|values|data)] [<scope>] [(with|using) (@following|[the] (values|data|details))|as follows|with]',
    '@fill <thing> [(with|using) (@following|[the] (values|data|details))|as follows|with] +1',
  ],
  replace: [
    '(replace~|overwrite~) [@theValue] <old> (with|by) <value>',
    '(change~|edit~|correct~) [@theValue] <old> (to|into) <value> +1',
  ],
  select: [
    '@select [[the] (option|options|value|values|item|entry|date)] <values> [option|options] [(from|in|on|for|as|under|within|inside|of +3|at) <thing>]',
    '@select [the option] <label> (from|in) <thing> +1',
    '@select <thing> (as|with|=|:) [[the] (option|value)] <value> [<scope>] +0.25',
    '@select the <values> (option|options|value|entry|item) [(from|in|on|for|under) <thing>]',
    '@select (from|in) <thing> [,] [[the] (option|value)] <values>',
    '@select <thing> [option|value] <quoted> +1.5',
    '@select <values> <scope> +1.5',
    '(switch~|toggle~) <thing> to <value> +1',
    '@set <thing> to <label> +4',
  ],
  pick: ['@select [on] (<thing>|<things>) +1.25'],
  check: [
    '(check~|tick~|checkmark~) [on|off +1] (<thing>|<things>)',
    '(check~|tick~) [the] box <thing> +1',
    'mark~ <thing> {as=control}',
    '(enable~|activate~|(turn~|switch~|toggle~) on) (<thing>|<things>)',
    '(turn~|switch~|toggle~|set~) <thing> [to] on',
    '(mark~|set~) <thing> (as|to) (checked|ticked|selected)',
  ],
  uncheck: [
    '(uncheck~|untick~|un-check~|un-tick~|deselect~|unselect~|de-select~|unmark~|disable~|deactivate~|(turn~|switch~|toggle~) off) (<thing>|<things>)',
    '(turn~|switch~|toggle~|set~) <thing> [to] off',
    '(mark~|set~|leave~|keep~) <thing> [as|to] (unchecked|unticked|unselected)',
    'remove~ the (tick|check|checkmark|check mark) (from|on|of) <thing>',
  ],
  flip: ['(toggle~|flip~) <thing> +0.5'],
  upload: [
    '(upload~|attach~) @file <files> [file] [(@into|as|using|via|through|with) <thing>]',
    '(@select|add~|provide~) [the|a] (file|files) <files> [(@into|as|using|via) <thing>|to upload|for upload]',
  ],
  download: ['download~ [[the] file] <thing>'],
  search: [
    'search~ [for] [@theValue|[the|a] @content] <value> [(in|using|with|via|from) <thing>]',
    'search~ <thing> for <value> +1',
    '(do~|perform~|run~|make~) a search (for|with) <value>',
  ],
  filter: [
    'filter~ [[the] (list|table|results|rows|items|@content|<kind>)] (by|on|for|with) (<value>|<thing> [as|=|:|is] <datum>)',
  ],
  sort: ['(sort~|order~) [[the] (list|table|results|rows|items|<kind>)] by [the] <label> [column]'],
  logIn: ['@logIn @credentials +0.5', '[already] (logged|signed) (in|on) @credentials {as=done}'],
  submit: ['submit~ (it|[the|this] form|+5)', 'submit~ <thing> +1', 'send~ the form'],

  acceptDialog: [
    '(accept~|confirm~|approve~|acknowledge~|ok~|agree~ to) (@nativeDialog [@named <name> +1|<quoted>]|the <quoted> @nativeDialog)',
    '(@click|@select) [the] (ok|okay) [button] (in|on|of) @nativeDialog',
    '@type [@theValue] <value> @into [the] [browser] (prompt|alert) [dialog|box] [and (accept~|confirm~|@click ok) [it]]',
    '(answer~|accept~|confirm~|respond~ to|reply~ to) @nativeDialog with <value>',
    '(accept~|confirm~) (it|the (deletion|removal|action)|+5)',
  ],
  dismissDialog: [
    '(dismiss~|cancel~|reject~|decline~|deny~|refuse~) (@nativeDialog [@named <name>|<quoted>]|the <quoted> @nativeDialog +1)',
    '@click [the] cancel [button] (in|on|of) @nativeDialog +0.5',
  ],
  switchTab: [
    '(switch~|go~|move~|change~|navigate~) [over|focus] to [the|a] (new|newly opened|newest|latest|opened|next|other|child) @window {as=new}',
    '(switch~|go~|move~|change~) to the (popup|pop-up) [window] {as=new}',
    '(switch~|go~|move~|change~|return~|come~|navigate~) [back] to [the] ((previous|old|former) {as=previous}|(original|main|parent|initial) {count=1}) @window',
    '(switch~|go~|return~) [back] to ([the] <position> @window|@window [number] <number>)',
    'switch~ [back] to [the] (@window [@named] <label>|<label> @window) +2',
    'switch~ (back {as=previous}|(tabs|windows) {as=new})',
  ],
  closeTab: ['close~ [the|this] [current|new|newly opened|active|opened] ([browser] (tab|window)|popup window)'],
  close: ['(close~|dismiss~) <thing> +0.5', 'close~ +5'],
  switchFrame: [
    '(switch~|move~|go~|change~) (to|into|inside) <thing>',
    'enter~ <thing>',
    '(switch~|go~|return~) [back] to [the] ((main|parent|top|default|outer) (frame|content|document))',
    'switch~ [back] to the (main|parent) page',
    '(leave~|exit~|switch~ out of) the (frame|iframe)',
  ],
  viewport: [
    '(@set|resize~) [the|my] [browser] (viewport|window|browser|screen) [size] to <size> [pixels|px]',
    'use~ a <size> (viewport|window|screen)',
  ],
  wait: [
    '(wait~|pause~|sleep~) [for] [about|another] (<number>|(a|an) {count=1}) @unit',
    'wait~ (for|until|till) [the] page ([to] [fully|finish] (load~|reload~|be (loaded|ready))|(is|has) [fully] (loaded|ready|finished loading)) [completely|fully]',
  ],
  remember: [
    '(@remember|(save~|record~) {needsName}) [the [current] (text|value|content) (of|in|from)] <thing> [(as|in|into) [[the|a] variable] <name>|for later]',
    '(@remember|(save~|record~) {needsName}) [the] [current] (number|count) of <group> [as <name>|for later]',
    '(@remember|(save~|record~) {needsName}) [the] [current|page] (url|address) [as <name>|for later]',
  ],
};
