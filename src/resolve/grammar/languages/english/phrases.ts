/** How a step is put together, who acts in it, and how it names things. */
export const PHRASE_RULES = {
  step: `[@opener] <clauses> [[,] @condition]
    | <scope> [,|:] <clauses> +1
    | @if <condition> @appears [,] [then] <clauses>
    | @if (there is|@person see~) <condition> [,] [then] <clauses>`,
  opener: '(then|and|now|next|finally|first|also|afterwards|after that|lastly|please) [,]',
  then: '[,] and [then|also] | [,] (then|but) | (,|;|.) [then] +1 | & +3 | [,] (before|followed by) +1',
  and: ', | [,] (and|&) | as well as',
  or: ', | [,] (or|nor)',
  arrow: '> | -> | → | » | >>',
  if: 'if | in case',
  condition: `(@if|when|where) [it is|its|it|one is|there is one] (@shown|appears|exists|shows up) {pronoun}
    | @if (there is one|any|@person see~ it) {pronoun}
    | @if <condition> @appears`,
  appears: '(is|are) @shown | appears | exists | shows up | pops up',

  person:
    'i | we | you | he | she | they | [the|a|an|this|that] [<kind>|logged in|logged-in|new|same|registered] @role',
  role: `user~ | customer | visitor | admin | administrator | guest | member | client | shopper | buyer | seller | tester
    | editor | author | manager | operator | employee | student | teacher | reader | owner | person | actor | agent
    | librarian | shopkeeper | reviewer | moderator | developer | patient | applicant | subscriber | staff | clerk | assistant | engineer | analyst | accountant`,
  anyone: '@person | [the] <kind> {stranger} +3',
  adverb:
    'then | now | also | just | again | successfully | first | finally | simply | immediately | next | quickly | directly | manually',

  the: '(the|(a|an) {some}|(this|that) +0.5|my {mine}|his|her|their|our|its) {the}',
  place: '<position> | @extreme +0.1',
  extreme: `(top|topmost|top-most) {extreme=top} | (bottom|bottommost|bottom-most) {extreme=bottom}
    | lowest {extreme=lowest} | highest {extreme=highest} | (newest|latest|most recent) {extreme=newest}
    | (oldest|earliest) {extreme=oldest} | cheapest {extreme=cheapest} | largest {extreme=largest} | smallest {extreme=smallest}`,
  named: `(called|named|labelled|labeled|titled|entitled|captioned|marked|saying|reading|stating|containing|showing|:
    | (that|which) (says|reads|contains|shows|states|has|mentions) | with [the] [text|label|name|title|caption|message|placeholder|alt text|tooltip]) {named}`,
  /** Kinds of content, which say nothing about the element. */
  content: `product | user | todo | to-do | task | order | customer | article | post | book | file | folder | document
    | project | tag | category | element | value | name | contact | employee | ticket | issue | note | comment | operation
    | endpoint | filter | status | badge | chip | event | invoice | account | member | topic | node | model | action | control`,
  thing: '@head [@corner] [<scope>]',
  corner: `(at|on|in) the [very] (top {extreme=top}|bottom {extreme=bottom}) [left|right] [corner] [of the (page|screen)]`,
  head: `[@the] [@place] <label> [<noun>]
    | [@the] [@place] <quoted> (@content|<noun> (element|control)) +0.25
    | @the [@place] <quoted> <kind> +0.5
    | @the [@place] <kind> [@named] <quoted> +2
    | [@the] [@place] <quoted> (@content|@mood|submit|close|sidebar) <noun> +0.25
    | [@the] [@place] [following] [@mood] <noun> [@named] <quoted>
    | [@the] link (to|for) <quoted> +0.5
    | [@the] [@look] @look (<noun> [[@named] <quoted>]|<quoted> [<noun>]) +0.5
    | (a|an|the) (new|newly (added|created)) (<noun> [@named|for] <quoted>|@content [@named] <quoted>|<quoted> (<noun>|@content)) +0.5
    | [@the] [@place] <noun> (@named +0.5|{nounFirst}) <label>
    | [@the] [@place] @content ([@named] <quoted> | @named <label> | <label> +2) +0.25
    | [@the] [@place] (button|link) with [the|a|an] <label> (icon|symbol)
    | [@the] [@place] (<noun>|<compound>)
    | [the] <owner> (<label> [<noun>]|<noun>)
    | [@the] <noun> [number|no] <number> +0.5
    | [@the] [@place] <noun> (where|whose|in which|with|having|that has) [the] <column> [column] (is|equals|=|reads|shows|contains|is equal to) <label>
    | [@the] [@place] <noun> (with|having) [the] <column> <quoted> +0.5
    | (that|this|the same) <noun> {pronoun} {the}
    | (it|that|them|this) {pronoun}`,
  look: 'little | small | big | large | red | green | blue | grey | gray | orange | yellow | round',
  mood: 'success | error | warning | info | confirmation | validation | welcome | main | navigation',
  scope:
    '[(that|which) (is|are)] [located|present|displayed|shown|available|listed|found|placed|somewhere|anywhere] @where',
  where: `(in|inside [of]|within|from|on|at|at the (end|start|beginning) of|via +1) {relation=in} <group>
    | (next to|beside|besides|near|alongside|adjacent to|of|for|belonging to|corresponding to|associated with|against|(to|on) the (left|right) of|(in|on) the same (row|line) as) {relation=beside} <group>
    | (under|below|beneath|underneath) {relation=under} <group>`,
  onScreen:
    '[somewhere|anywhere] (on [the|this]|in (the|this)) [current] (page|screen|ui|webpage|web page|site|website|browser)',
  times: '<number> [more] (times|time) | once [more|again] {count=1} | twice {count=2} | thrice {count=3}',
  following:
    '[all] [of] (the following|these|the below|following|this) [<kind>|fields|text|texts|rows|items|options|links|buttons|entries|messages|message|columns|results]',
};
