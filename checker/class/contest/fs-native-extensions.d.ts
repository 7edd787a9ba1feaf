/** The release that has its own types, 1.6.0, crashes Node 20. */
declare module 'fs-native-extensions' {
  /** False if another open file holds the lock. Closing the file gives it up. */
  export function tryLock(descriptor: number): boolean;
}
