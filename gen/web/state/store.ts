// The browser's database. Each army is a record, with a short entry beside it for the list.
import { createStore, get, promisifyRequest, set } from "idb-keyval";

import type { Choice } from "../army/choice";
import { newId, type Project } from "../army/project";

/** So long a deleted army can still be brought back. */
export const DAYS_IN_BIN = 30;

export interface Entry {
    key: string;
    title: string;
    game: string;
    changed: number;
    /** Counts the writes, so that a tab can tell that another has changed the army. */
    revision: number;
    deleted?: number;
    choice?: Choice;
}

export type Contents = Omit<Project, "id">;

const store = createStore("adjutant", "armies");
const entryKey = (key: string): string => `entry:${key}`;
const armyKey = (key: string): string => `army:${key}`;

export const recall = <T>(name: string): Promise<T | undefined> => get<T>(name, store);
export const remember = (name: string, value: unknown): Promise<void> => set(name, value, store);

export function readEntries(): Promise<Entry[]> {
    return store("readonly", (all) => promisifyRequest(all.getAll(IDBKeyRange.bound("entry:", "entry;")) as IDBRequest<Entry[]>));
}

export async function readArmy(key: string): Promise<{ entry: Entry; contents: Contents } | undefined> {
    const [entry, contents] = await store("readonly", (all) =>
        Promise.all([promisifyRequest(all.get(entryKey(key)) as IDBRequest<Entry | undefined>), promisifyRequest(all.get(armyKey(key)) as IDBRequest<Contents | undefined>)]),
    );
    return entry && contents && { entry, contents };
}

/** Reads an entry and writes in one transaction, so that no other tab can come between. */
function withEntry<T>(key: string, write: (old: Entry | undefined, all: IDBObjectStore) => T): Promise<T> {
    return store("readwrite", async (all) => {
        const result = write(await promisifyRequest(all.get(entryKey(key)) as IDBRequest<Entry | undefined>), all);
        await promisifyRequest(all.transaction);
        return result;
    });
}

/** `last` is the entry as this tab last saw it. If another tab has written since, that version is
 * left alone, and this one gets a new key. */
export function writeArmy(last: Entry, { file, files, options }: Contents, changed = Date.now()): Promise<Entry> {
    return withEntry(last.key, (old, all) => {
        const key = old && old.revision !== last.revision ? newId() : last.key;
        const entry = { key, title: last.title, game: last.game, choice: last.choice, changed, revision: last.revision + 1 };
        all.put(entry, entryKey(key));
        all.put({ file, files, options }, armyKey(key));
        return entry;
    });
}

export function amendEntry(key: string, changes: Partial<Entry>): Promise<void> {
    return withEntry(key, (old, all) => {
        if (old) all.put({ ...old, ...changes }, entryKey(key));
    });
}

export async function emptyBin(): Promise<void> {
    const isOld = (entry: Entry | undefined): boolean => !!entry?.deleted && Date.now() - entry.deleted > DAYS_IN_BIN * 86_400_000;
    for (const { key } of (await readEntries()).filter(isOld))
        await withEntry(key, (old, all) => isOld(old) && [entryKey(key), armyKey(key)].map((name) => all.delete(name)));
}
