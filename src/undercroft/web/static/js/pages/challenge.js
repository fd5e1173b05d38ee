// The challenge page.

export async function showChallenge() {}
