// A browser's profile that serves test after test. A new one would start a new process and compile
// the engine again, which takes longer than most tests do.
import { PAGE_URL } from "./page.mjs";

/** While one tab holds the compiled engine, the browser gives the same code to the others. */
async function holdEngine() {
    const packed = Uint8Array.from(globalThis.atob(document.getElementById("part-engine").textContent), (it) => it.charCodeAt(0));
    const stream = new globalThis.Blob([packed]).stream().pipeThrough(new globalThis.DecompressionStream("gzip"));
    globalThis.engine = await globalThis.WebAssembly.compile(await new globalThis.Response(stream).arrayBuffer());
}

export class Profile {
    #keeper;

    static async open(browser, { viewport, locale, actionTimeout }) {
        const profile = new Profile();
        profile.context = await browser.newContext({ viewport, locale });
        profile.context.setDefaultTimeout(actionTimeout);
        profile.#keeper = await profile.context.newPage();
        // The page takes this for an old browser, and so does not start.
        await profile.#keeper.addInitScript(() => delete globalThis.HTMLDialogElement);
        await profile.#keeper.goto(PAGE_URL);
        await profile.#keeper.evaluate(holdEngine);
        return profile;
    }

    /** Closes the test's tabs, and forgets all that they stored. */
    async wipe() {
        for (const page of this.context.pages()) if (page !== this.#keeper) await page.close();
        await this.#keeper.evaluate(async () => {
            for (const { name } of await indexedDB.databases())
                await new Promise((resolve, reject) => Object.assign(indexedDB.deleteDatabase(name), { onsuccess: resolve, onerror: reject }));
        });
    }
}
