import fc from 'fast-check';
import { expect, test } from 'vitest';
import { compareWording, type Wording } from '../../src/evidence/meaning.js';

const CASES: Record<Wording, string[]> = {
  same: ['Email: > email *', 'Log in > Login', 'Save > SAVE'],
  reworded: [
    'Log out > End session',
    'Save (Ctrl+S) > Save',
    'Place order > Place my order',
    'Open > Open now',
    'Minor Changes > Minor change',
    'Card number > Card no.',
    'Log in > Sign in',
    'Add to cart > Add to basket',
    'Checkout > Go to checkout',
    'Save > Save changes',
    'Cart > Cart (2)',
    'Email > E-mail address',
    'Authorize > Authorise',
    '✖ > Delete',
    'Clear completed (1) > Remove completed (1)',
  ],
  extended: ['Save > Save product', 'Name > Full name', 'Search products > Products'],
  unrelated: ['Execute > Fire away', 'Promo text > Secret word'],
  swapped: ['Export orders > Export leads'],
  changed: [
    'Save > Delete',
    'Save > Save as new',
    'Save > Save as draft',
    'Save and close > Save',
    'Log in > Log out',
    'History [h] > Clone history',
    'Recent edits > Undo edits',
    'Sign in > Sign up',
    'Subscribe > Unsubscribe',
    'Approve > Reject',
    'Next > Previous',
    'Export All > Export Selected',
    'Export CSV > Export PDF',
    'Clear completed (1) > Clear completed (2)',
    'Pay 40.00 > Pay 140.00',
    'Address > Address 2',
    'Add to cart > Add to wishlist',
    'Products > Delete products',
    'Details > Remove',
    'Password > Confirm password',
    'Email > Phone',
    'Billing address > Shipping address',
    'Price low to high > Price high to low',
    'Zoom in > Zoom out',
    'Turn on > Turn off',
    'Check in > Check out',
    'From > To',
    'Yes > No',
    'Show details > Hide details',
    'Open > Close',
    'Plan A > Plan B',
  ],
};

test.each(Object.entries(CASES).flatMap(([wording, pairs]) => pairs.map((pair) => [pair, wording])))(
  '%s is %s',
  (pair, wording) => {
    const [old, now] = pair.split(' > ');
    expect(compareWording(old!, now!)).toBe(wording);
  },
);

test('any label is the same as itself, and another number always changes it', () => {
  fc.assert(
    fc.property(fc.string({ unit: 'grapheme' }), fc.nat(), (label, number) => {
      expect(compareWording(label, label)).toBe('same');
      expect(compareWording(`${label} ${number}`, `${label} ${number + 1}`)).toBe('changed');
    }),
    { seed: 3 },
  );
});
