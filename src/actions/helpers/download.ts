import type { Download } from '@playwright/test';
import { decode } from './decode.js';

/** The downloaded text. A CSV comes twice, the second time with its cells apart, so that "1,2" also holds "1". */
export async function contentOf(download: Download): Promise<string> {
  const chunks = await (await download.createReadStream()).toArray();
  const text = decode(Buffer.concat(chunks));
  if (!/\.csv$/i.test(download.suggestedFilename()) || /^[^,\n]*[;\t]/.test(text)) return text;
  const cells = text.replace(/"((?:[^"]|"")*)"|,/g, (_all, quoted?: string) => quoted?.replaceAll('""', '"') ?? '\t');
  return `${text}\n${cells}`;
}
