// Takes the place of the `idb` package, and keeps the database in the test's `Storage`.

function transaction() {
  const writes = {};
  return {
    store: {
      getAllKeys: (range) => window.callTest("keys_in", ...range),
      getAll: (range) => window.callTest("texts_in", ...range),
      put: (text, key) => Object.assign(writes, { [key]: text }),
      delete: (key) => Object.assign(writes, { [key]: null }),
    },
    commit: () => window.callTest("commit", writes),
    done: Promise.resolve(),
  };
}

export const openDB = async () => ({ transaction });
export const unwrap = (store) => store;
