// Asks the server for a screen, without the page around it.

const TIMEOUT_MS = 6000;

/** @param {string} url @param {URLSearchParams} [form] */
export async function request(url, form) {
  const tooLate = new AbortController();
  const timer = setTimeout(() => tooLate.abort(), TIMEOUT_MS);
  try {
    const response = await fetch(url, {
      method: form ? "POST" : "GET",
      body: form,
      keepalive: Boolean(form), // A name is also saved as its page closes.
      headers: { "X-Screen": "1" },
      signal: tooLate.signal,
    });
    const { status, headers } = response;
    return { html: await response.text(), url: headers.get("X-Location") ?? url, status };
  } finally {
    clearTimeout(timer);
  }
}
