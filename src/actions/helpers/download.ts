import type { Download } from '@playwright/test';

/** The downloaded text. A CSV comes twice, the second time with its cells apart, so that "1,2" also holds "1". */
export async function contentOf(download: Download): Promise<string> {
  const chunks = await (await download.createReadStream()).toArray();
  const bytes = Buffer.concat(chunks);
  const text = bytes.toString(bytes[0] === 0xff && bytes[1] === 0xfe ? 'utf16le' : 'utf8');
  if (!/\.csv$/i.test(download.suggestedFilename()) || /^[^,\n]*[;\t]/.test(text)) return text;
  const cells = text.replace(/"((?:[^"]|"")*)"|,/g, (_all, quoted?: string) => quoted?.replaceAll('""', '"') ?? '\t');
  return `${text}\n${cells}`;
}
