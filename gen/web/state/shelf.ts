// Keeping the open army in the browser, so that work outlasts a reload.
import { computed, effect, signal } from "@preact/signals";

import { choiceOf, lastChoices } from "../army/choice";
import { newId, newProject, stemOf, type Project } from "../army/project";
import { titleOf } from "../army/tree";
import type { Options } from "../engine/protocol";
import { migrate } from "./migration";
import { purpose, singleAids } from "./printing";
import { army, lastRead, printedGame, root } from "./readings";
import { notice, onceOptions, open, past, printerOptions, project, waiting } from "./session";
import { amendEntry, emptyBin, readArmy, readEntries, recall, remember, writeArmy, type Contents, type Entry } from "./store";

/** Where the open army is kept, and the version of it that is there. An example that was only looked
 * at is not kept, so that examples do not fill the shelf. */
interface Slot {
    entry: Entry;
    written?: Project;
}

/** What to open next time: a kept army, or an example. */
interface Last {
    key?: string;
    example?: Contents;
}

export const entries = signal<readonly Entry[]>([]);
export const keeping = signal<"kept" | "saving" | "failed">("kept");
export const openKey = signal<string | undefined>(undefined);

const examples = new WeakSet<Project>();
const slots = new Map<string, Slot>();
let writing = Promise.resolve();

export const isExample = computed(() => !!project.value && examples.has(project.value) && !past.value.length && !openKey.value);

export function asExample(example: Project): Project {
    examples.add(example);
    return example;
}

async function guarded<T>(task: () => Promise<T>): Promise<T | undefined> {
    try {
        return await task();
    } catch {
        keeping.value = "failed";
        return undefined;
    }
}

export async function listEntries(): Promise<void> {
    await writing;
    entries.value = ((await guarded(readEntries)) ?? []).sort((a, b) => b.changed - a.changed);
}

export async function fetchKept(key: string): Promise<Project | undefined> {
    await writing;
    const kept = await guarded(() => readArmy(key));
    if (!kept) return undefined;
    const fetched = newProject(kept.contents.file, kept.contents.files, kept.contents.options);
    lastChoices.set(fetched.id, kept.entry.choice);
    slots.set(fetched.id, { entry: kept.entry, written: fetched });
    return fetched;
}

export async function setDeleted(key: string, deleted: boolean): Promise<void> {
    await guarded(() => amendEntry(key, { deleted: deleted ? Date.now() : undefined }));
    await listEntries();
}

/** The history's state belongs to this tab, so a reload returns to its own army and not another tab's. */
async function rememberLast(last: Last): Promise<void> {
    history.replaceState(last, "");
    await remember("last", last);
}

async function write(slot: Slot, now: Project): Promise<void> {
    const before = slot.entry;
    slot.entry = await writeArmy(before, now);
    slot.written = now;
    if (slot.entry.key !== before.key) notice.value = "This army was also changed in another tab. Both versions are in My armies.";
    // Without this a browser may clear its storage when it likes. An insecure site cannot ask.
    if (!before.revision && isSecureContext && "storage" in navigator) void navigator.storage.persist();
}

async function keep(now: Project): Promise<void> {
    const slot = slots.get(now.id) ?? { entry: { key: newId(), title: stemOf(now.file), game: "", changed: 0, revision: 0 } };
    slots.set(now.id, slot);
    const isOnlySeen = examples.has(now) && !slot.written;
    if (!isOnlySeen && slot.written !== now) await write(slot, now);
    if (project.peek()?.id !== now.id) return;
    const isNew = openKey.peek() !== slot.entry.key;
    openKey.value = isOnlySeen ? undefined : slot.entry.key;
    if (isNew) await rememberLast(isOnlySeen ? { example: now } : { key: slot.entry.key });
    if (project.peek() === now) keeping.value = "kept";
}

function inOrder(task: () => Promise<void>): void {
    writing = writing.then(() => guarded(task));
}

effect(() => {
    const now = project.value;
    if (!now) return;
    if (!slots.get(now.id)?.written) openKey.value = undefined;
    if (keeping.peek() === "kept") keeping.value = "saving";
    inOrder(async () => {
        // While typing runs ahead of the disk, only the newest version is written.
        if (project.peek() === now || project.peek()?.id !== now.id) await keep(now);
    });
});

effect(() => {
    const now = lastRead.value;
    // An army that is still being opened has the last one's reading, but its own choice.
    if (now?.id !== project.peek()?.id) return;
    const choice = choiceOf(purpose.value === "single" ? singleAids.value : [], onceOptions.value);
    const labels = { choice, title: titleOf(root.value) || stemOf(now?.file ?? ""), game: (printedGame.value ?? army.value?.game)?.title ?? "" };
    inOrder(async () => {
        const slot = now && slots.get(now.id);
        if (!slot || JSON.stringify({ ...slot.entry, ...labels }) === JSON.stringify(slot.entry)) return;
        slot.entry = { ...slot.entry, ...labels };
        if (slot.written) await amendEntry(slot.entry.key, labels);
    });
});

/** Takes up what another tab has done to the open army, if this tab has nothing that is unkept. */
async function catchUp(): Promise<void> {
    await writing;
    const now = project.value;
    const slot = now && slots.get(now.id);
    if (!slot || slot.written !== now) return;
    const entry = (await guarded(readEntries))?.find(({ key }) => key === slot.entry.key);
    const newer = entry && entry.revision > slot.entry.revision ? await fetchKept(entry.key) : undefined;
    if (!newer || project.value !== now || waiting.value) return;
    const filters = onceOptions.value;
    open(newer);
    onceOptions.value = filters;
    notice.value = "This army was changed in another tab, and now shows those changes.";
}

/** What this tab, or else any tab, last had open. */
export async function startShelf(): Promise<Project | undefined> {
    await guarded(migrate);
    const [printer, shared] = (await guarded(() => Promise.all([recall<Options>("printer"), recall<Last>("last")]))) ?? [];
    printerOptions.value = printer ?? {};
    let known = printerOptions.value;
    effect(() => {
        const now = printerOptions.value;
        if (now !== known) inOrder(() => remember("printer", now));
        known = now;
    });
    addEventListener("focus", () => void catchUp());
    void guarded(emptyBin);
    const { key, example } = (history.state as Last | null) ?? shared ?? {};
    if (example) return asExample(newProject(example.file, example.files, example.options));
    return key ? fetchKept(key) : undefined;
}
