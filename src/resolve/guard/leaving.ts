/** What a page says while it works, and takes back when it is done. */
export function isProgress(text: string): boolean {
  return /(…|\.\.\.)\s*$|^\W*(\w+ing|\w+ndo)\W*$|loading|please wait|lädt|geladen|warten|cargando|espere/i.test(text);
}

/** The step expects something to go away, not never to come. */
export function speaksOfLeaving(text: string): boolean {
  return /disappear|no longer|any ?more|\bwait|until|eventually|gone|\baway\b|vanish|fade|clos|hid|remov|dismiss|within \d|after \d|verschw|nicht mehr|wart|desapare|ya no|esper/i.test(
    text,
  );
}
