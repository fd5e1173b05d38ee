// The ladder page.

export async function showLadder() {}
