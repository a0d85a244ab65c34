/** Leaves room for what is inside, within Windows's 260 characters and everyone's 255 bytes. */
const LONGEST_NAME = 60;
const DEVICE = /^(con|prn|aux|nul|com\d|lpt\d)$/i;

/** Returns a function that gives each title a folder name which is safe, and distinct, on every file system. */
export function folderNamer(): (title: string) => string {
  const taken = new Set<string>();
  return (title) => {
    const safe = title.normalize('NFC').replace(/[^\p{L}\p{M}\p{N}_-]+/gu, '_');
    const base = [...safe.replace(/^[_-]+/, '')].slice(0, LONGEST_NAME).join('').replace(/_+$/, '') || 'scenario';
    let name = DEVICE.test(base) ? `${base}_` : base;
    for (let number = 2; taken.has(name.toLowerCase()); number++) name = `${base}_${number}`;
    taken.add(name.toLowerCase());
    return name;
  };
}
