// Bringing in the armies that the first release kept in the browser's database.
import { lastChoices } from "../army/choice";
import { fromReleased, releasedOptions, type ReleasedProject } from "../army/released";
import { recall, remember, writeArmy } from "./store";

interface ReleasedEntry {
    id: string;
    title: string;
    game: string;
    changed: number;
}

/** Copies in the armies of the first release, whose own records are left as they are. One that is
 * changed there afterwards is copied again, beside the first copy. */
export async function migrate(): Promise<void> {
    const [entries = [], done = [], open] = await Promise.all([recall<ReleasedEntry[]>("entries"), recall<string[]>("migrated"), recall<{ id: string; mode?: string }>("open")]);
    for (const { id, title, game, changed } of entries) {
        const key = `${id}@${changed}`;
        const old = done.includes(key) ? undefined : await recall<ReleasedProject>(id);
        if (!old) continue;
        const project = await fromReleased(old, id === open?.id ? open.mode : undefined);
        await writeArmy({ key, title, game, changed, revision: 0, choice: lastChoices.get(project.id) }, project, changed);
        await remember("migrated", [...((await recall<string[]>("migrated")) ?? []), key]);
        if (id !== open?.id || (await recall("last"))) continue;
        await remember("last", { key });
        await remember("printer", await releasedOptions(old, "printer"));
    }
}
