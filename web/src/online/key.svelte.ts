/** A request that waits for the operator's key. `settle` is told whether one was given. */
export const keyWanted = $state<{ settle: ((isGiven: boolean) => void) | null }>({ settle: null });

/** Opens the dialog. True once a key that the server takes has been kept. */
export function askForKey(): Promise<boolean> {
  keyWanted.settle?.(false);
  return new Promise((resolve) => {
    keyWanted.settle = (isGiven) => {
      keyWanted.settle = null;
      resolve(isGiven);
    };
  });
}
