/** The campaign API as a bot would use it. `fetcher(path, init)` reaches the worker. */
export function campaignApi(fetcher) {
  let made = 0;

  async function call(method, path, { key, body, headers } = {}) {
    const response = await fetcher(`/v1/campaigns${path}`, {
      method,
      headers: { ...(key && { authorization: `Bearer ${key}` }), ...headers },
      body: typeof body === "object" && !ArrayBuffer.isView(body) ? JSON.stringify(body) : body,
    });
    const text = await response.text();
    const json = text ? JSON.parse(text) : undefined;
    return { status: response.status, headers: Object.fromEntries(response.headers), text, json };
  }

  function succeeded({ status, text, json }) {
    if (status >= 300) throw new Error(`${status}: ${text}`);
    return json;
  }

  /** `get`, `post` and `delete` give the whole reply; the rest give its body, or throw. */
  function holder(id, key) {
    const get = (path = "", headers = {}) => call("GET", `/${id}${path}`, { key, headers });
    const post = (path, body?, headers = {}) =>
      call("POST", `/${id}${path}`, { key, body, headers });
    return {
      id,
      key,
      get,
      post,
      delete: (path = "") => call("DELETE", `/${id}${path}`, { key }),
      read: async (path = "") => succeeded(await get(path)),
      send: async (body, query = "") => succeeded(await post(`/commands${query}`, body)),
      async addLink(input) {
        const link = succeeded(await post("/links", input));
        return { ...holder(id, link.key), link: link.id };
      },
      async history(limit = 200) {
        const entries = [];
        let before = "";
        do {
          const page = succeeded(await get(`/history?limit=${limit}&before=${before}`));
          entries.push(...page.entries);
          before = page.next;
        } while (before);
        return entries;
      },
    };
  }

  /** Each comes from an address of its own, to stay clear of the limit on creations. */
  function found(path, body) {
    made++;
    const headers = { "cf-connecting-ip": `10.0.${made >> 8}.${made & 255}` };
    return call("POST", path, { body, headers });
  }

  function table({ id, keys }) {
    const [gm, player, viewer] = [keys.gm, keys.player, keys.viewer].map((key) => holder(id, key));
    return { id, gm, player, viewer };
  }

  return {
    call,
    found,
    holder,
    create: async (given = { name: "The Salt Road" }) => table(succeeded(await found("", given))),
    import: async (file) => table(succeeded(await found("/import", file))),
  };
}

export function note(title, more = {}) {
  return { type: "note.add", title, ...more };
}

export function titlesIn(view) {
  return view.notes.map(({ title }) => title).sort();
}
