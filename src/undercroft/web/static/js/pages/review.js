// The review page.

export async function showReview() {}
