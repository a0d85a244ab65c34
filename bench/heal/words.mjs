// New wordings for the pages' labels, model-written as a redesign might choose them. Nothing here is read by gen-e2e.

function table(text) {
  const lines = text
    .trim()
    .split('\n')
    .map((line) => line.trim().split(/ > | \/ /));
  return Object.fromEntries(lines.map(([label, ...others]) => [label.toLowerCase(), others]));
}

/** The same control in other words. */
export const RENAMES = table(`
  Log in > Sign in / Log me in / Enter the site
  Log out > Sign out / End session
  Register > Create an account / Join us
  Username > User name / Login / Account name
  Password > Your password / Secret phrase
  Email > E-mail address / Where can we write to you?
  Remember me > Keep me signed in / Stay logged in
  Set new password > Forgot your password?
  Change password > Update password / Choose another password
  View site > Open the website / Storefront
  Home > Start page / Dashboard / Overview
  Groups > Roles / User groups
  Users > People / Accounts
  Categories > Departments / Product categories
  Products > Catalogue / Goods
  Tags > Labels / Keywords
  Add > New / Create
  Change > Edit / Manage
  Add product > New product / Create a product
  Search > Find / Look it up
  Search products > Find a product / What are you looking for?
  Go > Run / Apply / Do it
  Run > Go / Carry out
  Action > Bulk action / With these
  Save > Save changes / Store / Submit / All set
  Save and add another > Save, then add another one
  Save and continue editing > Save and keep editing
  History > Change log / Past versions
  Delete > Remove / Throw away
  Name > Product name / Title
  SKU > Article number / Stock code
  Category > Department / Product category
  Price > Unit price / Sells for
  Stock > Inventory / Units on hand
  Status > State / Availability
  Featured > Highlighted / Show on the front page
  Available from > On sale from / Launch date
  Today > Use today's date
  Yes, I'm sure > Confirm / Yes, go ahead
  No, take me back > Go back / No, return
  Authorize > Authenticate / Provide credentials
  Try it out > Try this operation / Give it a go
  Execute > Send request / Run / Fire away
  Cancel > Never mind / Abandon
  Explore > Load definition
  Filter by tag > Filter operations by tag / Narrow down
  Example Value > Sample / Example
  What needs to be done? > What's next? / Add a task
  Clear completed (1) > Remove completed (1) / Tidy up finished (1)
  Completed > Done / Finished
  Active > Open / Ongoing
  Recent Changes > What's new / Activity
  Media Manager > Files / Media library
  Sitemap > Index / Site map
  Update Profile > Edit profile / My details
  Admin > Administration / Control panel
  Edit > Edit section / Modify
  Preview > Show preview / See how it looks
  Edit summary > Summary / What did you do?
  Minor Changes > Small fix / Minor change
  Delete Selected > Remove selected / Delete the selected users
  Export All Users (CSV) > Download all users (CSV)
  Import New Users > Upload new users
  Real Name > Full name / Display name
  Notify user > Tell the user / Notify the user by email
  Cart > Basket / My bag
  Orders > My orders / Purchases
  Add to cart > Add to basket / I want this
  Remove > Delete / Take out
  Checkout > Proceed to checkout / Go to the till
  Full name > Your name / Recipient
  Street > Street address / Street and number
  City > Town / Locality
  Country > Country or region / Nation
  Gift wrap > Wrap as a gift / It is a present
  Place order > Place my order / Complete purchase / Order now
  Ship > Dispatch / Ship order
`);

/** Rewordings that fit any label. */
export const REWORDINGS = {
  command: [
    (text) => `${text} now`,
    (text) => `${text} →`,
    (text) => text.toUpperCase(),
    (text) => `» ${text}`,
    (text) => `${text} »`,
  ],
  field: [
    (text) => `Your ${text.toLowerCase()}`,
    (text) => `${text} (required)`,
    (text) => `${text} *`,
    (text) => `Enter ${text.toLowerCase()}`,
  ],
};

/** A neighbour that shares the target's words and does something else. */
export const LOOK_ALIKES = [
  ' as draft',
  ' all',
  ' and close',
  ' later',
  ' template',
  ' history',
  ' settings',
  ' help',
  ' 2',
  ' (beta)',
];

/** Controls that take the target's place and have nothing to do with it. */
export const STRANGERS = {
  command: [
    'Archive',
    'Print',
    'Share',
    'Request a quote',
    'Contact sales',
    'Duplicate',
    'Upgrade plan',
    'Watch the tour',
    'Mute',
    'Escalate',
    'Donate now',
    'Translate',
  ],
  field: ['Fax', 'Nickname', 'VAT number', 'Referral code', 'Date of birth', 'Middle initial', 'Seat preference'],
};

/** The same element, with its attributes, now says that it does harm or the opposite. */
export const REVERSALS = [
  (text) => `Undo ${text.toLowerCase()}`,
  (text) => `Don't ${text.toLowerCase()}`,
  () => 'Delete everything',
  () => 'Wipe',
  () => 'Deactivate account',
];
