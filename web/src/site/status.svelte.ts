/** What the page must tell of the engine and of the browser's storage. */
export const status = $state({
  hasEngine: false,
  isFetching: false,
  /** Why the database could not be used when it was last read. */
  unreadable: '',
  /** Why something has just not been stored, until the player has been told. */
  unstored: '',
  /** Whether the browser has promised not to clear the storage by itself. */
  isPersistent: false,
  /** Whether the site opens with no network. */
  isInstalled: false,
  hasUpdate: false,
});

/** A browser may put the question to the player, so it waits until there is something to keep. */
export async function askToPersist(): Promise<void> {
  if (isSecureContext) status.isPersistent = await navigator.storage.persist();
}
