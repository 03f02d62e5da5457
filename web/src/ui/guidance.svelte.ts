/** A tutorial's words for whatever sheet is open, since a sheet covers the tutorial itself. */
export const guidance = $state({ text: '' });
