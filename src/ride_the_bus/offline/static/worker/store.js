// The saved text, in IndexedDB. Unlike local storage it has transactions, so of two tabs one wins.

const TABLE = "saved";
const KEY = "everything";

export class Store {
  /** False while the browser allows no database, and the text is kept in memory instead. */
  isLasting = true;
  #text = "";
  #name;
  /** @type {Promise<IDBDatabase | undefined> | undefined} */
  #database;

  /** @param {string} name */
  constructor(name) {
    this.#name = name;
    this.#database = this.#open();
  }

  /**
   * Read, change and write in one step. Settles only when the change is on disk.
   * @template {{saved: string | null}} Change
   * @param {(saved: string) => Change} change
   * @returns {Promise<Change>}
   */
  async update(change) {
    const database = await (this.#database ??= this.#open());
    this.isLasting = Boolean(database);
    if (database) {
      return transact(database, change).catch((error) => {
        this.#close(database);
        throw error;
      });
    }
    const changed = change(this.#text);
    this.#text = changed.saved ?? this.#text;
    return changed;
  }

  #open() {
    /** @type {Promise<IDBDatabase>} */
    const opening = new Promise((resolve, reject) => {
      const request = indexedDB.open(this.#name);
      request.onupgradeneeded = () => request.result.createObjectStore(TABLE);
      request.onerror = () => reject(request.error);
      request.onsuccess = () => {
        const database = request.result;
        database.onclose = database.onversionchange = () => this.#close(database);
        resolve(database);
      };
    });
    return opening.catch(() => undefined);
  }

  /** A browser may clear its storage or drop a connection at any time. @param {IDBDatabase} database */
  #close(database) {
    database.close();
    this.#database = undefined;
  }
}

/**
 * @template {{saved: string | null}} Change
 * @param {IDBDatabase} database @param {(saved: string) => Change} change
 * @returns {Promise<Change>}
 */
function transact(database, change) {
  return new Promise((resolve, reject) => {
    const transaction = database.transaction(TABLE, "readwrite", { durability: "strict" });
    const table = transaction.objectStore(TABLE);
    const reading = table.get(KEY);
    transaction.onabort = () => reject(transaction.error);
    reading.onsuccess = () => {
      try {
        const changed = change(typeof reading.result === "string" ? reading.result : "");
        if (changed.saved) table.put(changed.saved, KEY);
        transaction.oncomplete = () => resolve(changed);
      } catch (error) {
        reject(error);
      }
    };
  });
}
