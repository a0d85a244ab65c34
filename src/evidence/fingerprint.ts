/** What a target looked like when its step compiled. Plain JSON, stored in the cache. */
export interface Fingerprint {
  role: string;
  name: string;
}
