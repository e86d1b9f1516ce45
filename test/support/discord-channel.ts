export const TOKEN = "not-a-real_token".repeat(4);

/**
 * A new webhook on the stand-in of `discord.ts`. From workerd, `origin` is a name that only the
 * outbound routing can answer, so no test gets an address unless that routing is in place.
 */
export async function newChannel(origin = "http://stand-in.invalid") {
  const id = `1${`${Math.floor(Math.random() * 1e15)}`.padStart(17, "0")}`;
  const call = async (body = {}) => {
    const init = { method: "POST", body: JSON.stringify(body) };
    return (await (await fetch(`${origin}/stand-in/${id}`, init)).json()).requests;
  };
  await call();
  return {
    id,
    address: `https://discord.com/api/webhooks/${id}/${TOKEN}`,
    requests: () => call(),
    /** The messages that it took. */
    posts: async () =>
      (await call()).flatMap(({ status, body }) => (status === 200 ? body.content : [])),
    /** Lines up its next replies. One with `hold` waits for `release`. */
    willReply: (...replies) => call({ replies }),
    release: () => call({ release: true }),
  };
}
