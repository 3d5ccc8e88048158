// What a user does on the page, and the program to compare it with.
import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { dirname, join } from "node:path";

import { expect, test as base } from "@playwright/test";
import { unzipSync } from "fflate";

import { inRepository, PAGE, PAGE_URL } from "./page.mjs";
import { Profile } from "./profile.mjs";

export { expect };

export class User {
    constructor(page) {
        this.page = page;
    }

    button = (name) => this.page.getByRole("button", { name, exact: true });
    box = (label) => this.page.getByLabel(label, { exact: true });
    row = (name) => this.page.getByRole("treeitem").filter({ has: this.page.getByText(name, { exact: true }) });
    click = (name) => this.button(name).click();
    firstSheet = () => this.page.getByRole("region", { name: "Page 1", exact: true });
    messages = () => this.page.getByRole("region", { name: "Messages" });

    async open(url = PAGE_URL) {
        await this.page.goto(url);
        await expect(this.page.locator(".sheet canvas").first()).toBeAttached();
    }

    async settle() {
        await expect(this.page.locator("main[aria-busy=false]")).toBeAttached();
    }

    async close() {
        await expect(this.page.getByRole("dialog")).toHaveCount(0);
        await this.settle();
    }

    /** A part of the page in the masthead, and then any of its tabs. */
    async go(...names) {
        for (const name of names) await this.page.getByRole("navigation").getByRole("button", { name, exact: true }).click();
    }

    async take(title) {
        await this.click("Bring an army");
        await this.page.getByRole("dialog").getByRole("button", { name: title }).first().click();
        await this.close();
    }

    async paste(text) {
        await this.click("Bring an army");
        await this.box("Paste a list").fill(text);
        await this.click("Read the list");
        await this.close();
    }

    async bring(paths, chooser = "Choose files") {
        await this.click("Bring an army");
        await this.box(chooser).setInputFiles(paths);
        await this.close();
    }

    /** As from a file manager. Playwright has no such gesture, so Chromium is asked for it. */
    async drop(files) {
        const chromium = await this.page.context().newCDPSession(this.page);
        for (const type of ["dragEnter", "dragOver", "drop"])
            await chromium.send("Input.dispatchDragEvent", { type, x: 300, y: 300, data: { items: [], files, dragOperationsMask: 1 } });
    }

    /** Ctrl-V, wherever the cursor is. */
    pasteAnywhere(text) {
        return this.page.evaluate((words) => {
            const clipboardData = new globalThis.DataTransfer();
            clipboardData.setData("text/plain", words);
            document.activeElement.dispatchEvent(new globalThis.ClipboardEvent("paste", { clipboardData, bubbles: true, cancelable: true }));
        }, text);
    }

    async download(name) {
        await this.settle();
        const [download] = await Promise.all([this.page.waitForEvent("download"), this.click(name)]);
        this.lastName = download.suggestedFilename();
        return readFileSync(await download.path());
    }

    /** Ticks just these aids, by their names. */
    async aids(...names) {
        await this.settle();
        await this.click("Single aids…");
        const dialog = this.page.getByRole("dialog");
        while (await dialog.locator(":checked").count()) await dialog.locator(":checked").first().click();
        for (const name of names) await dialog.locator(`.aid-${name} input`).check();
        await this.click("Show the paper");
    }

    /** The PDF of those aids, or of whatever is showing. */
    async pdf(...names) {
        if (!(await this.button("Download PDF").isVisible())) await this.go("Order of battle");
        if (names.length) await this.aids(...names);
        return this.download("Download PDF");
    }

    /** The bytes of the zip. */
    async saved(whom = "Yourself") {
        await this.click("Save");
        await this.box("For whom").selectOption({ label: whom });
        const bytes = await this.download(/^Save the/);
        await this.click("Close");
        return bytes;
    }

    /** The army's own file, from the zip. */
    async savedText() {
        return armyIn(await this.saved());
    }

    async kept() {
        await this.settle();
        await expect(this.button("Kept in this browser")).toBeAttached();
    }
}

export const textsIn = (zip) => Object.fromEntries(Object.entries(unzipSync(zip)).map(([name, bytes]) => [name, Buffer.from(bytes).toString()]));
export const manifestOf = (zip) => JSON.parse(Object.entries(textsIn(zip)).find(([name]) => name.endsWith(".json"))[1]);
export const armyIn = (zip) => textsIn(zip)[manifestOf(zip).file];

export const wordsOf = (pdf) => execFileSync("pdftotext", ["-", "-"], { input: pdf, encoding: "utf8" });

export function expectSameBytes(actual, expected) {
    expect(actual.equals(expected), `${actual.length} bytes against ${expected.length}`).toBe(true);
}

const profile = [async ({ browser }, use, { project }) => use(await Profile.open(browser, project.use)), { scope: "worker" }];

export const test = base.extend({
    ownProfile: profile,
    otherProfile: profile,
    context: async ({ ownProfile }, use) => {
        await use(ownProfile.context);
        await ownProfile.wipe();
    },
    // Every test also holds that the page throws nothing, breaks no policy and asks for nothing.
    visitor: async ({ page }, use) => {
        const faults = [];
        page.on("pageerror", (error) => faults.push(error.message));
        page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
        page.on("request", (request) => /^(blob|data):/.test(request.url()) || request.isNavigationRequest() || faults.push(request.url()));
        await use(new User(page));
        expect(faults).toEqual([]);
    },
    // A visitor who has opened the page from its file.
    user: async ({ visitor }, use) => {
        await visitor.open();
        await use(visitor);
    },
    // Opens the page for another person, who shares nothing with the user.
    stranger: async ({ otherProfile }, use) => {
        await use(async (url) => {
            const other = new User(await otherProfile.context.newPage());
            await other.open(url);
            return other;
        });
        await otherProfile.wipe();
    },
    // eslint-disable-next-line no-empty-pattern
    disk: async ({}, use, { outputDir }) => {
        mkdirSync(outputDir, { recursive: true });
        await use({
            path: (name) => join(outputDir, name),
            write(name, data) {
                mkdirSync(dirname(this.path(name)), { recursive: true });
                writeFileSync(this.path(name), data);
                return this.path(name);
            },
            run: (...words) =>
                execFileSync(process.env.ADJUTANT ?? inRepository("adjutant"), words, {
                    cwd: outputDir,
                    env: { LANG: "C" },
                    maxBuffer: 1e9,
                    stdio: ["ignore", "pipe", "pipe"],
                }),
            print(...words) {
                return this.run("print", ...words, "-o", "-");
            },
        });
    },
    // eslint-disable-next-line no-empty-pattern
    hosted: async ({}, use) => {
        const asked = [];
        const server = createServer((request, response) => {
            asked.push(request.url);
            response.writeHead(200, { "Content-Type": "text/html", Connection: "close" }).end(readFileSync(PAGE));
        });
        await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
        await use({ url: `http://127.0.0.1:${server.address().port}/adjutant.html`, asked });
        server.close();
    },
});
