// What the first release of the page kept, saved or put in a link opens whole. The files in released/
// were written by that page, and are never edited. They hold a small campaign after one battle, and a
// pasted list that was given a morale of 17, a portrait, another game, a scale and a class.
import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";

import { inRepository } from "./page.mjs";
import { armyIn, expect, manifestOf, test, textsIn } from "./support.mjs";

const frozen = (name) => inRepository(`tests/web/released/${name}`);

function expectTheList(zip) {
    expect(armyIn(zip)).toMatch(/name="13e Légère"[^>]* morale="17"/);
    expect(Object.keys(textsIn(zip))).toEqual(expect.arrayContaining(["army.txt", "army.xml", "morand.png"]));
}

async function expectTheCampaign(user, disk) {
    expect(disk.run("history", disk.write("campaign.zip", await user.saved())).toString()).toContain("Vauchamps");
}

function storeAsReleased(json) {
    const bytes = (_, value) => (value?.base64 ? Uint8Array.from(globalThis.atob(value.base64), (it) => it.charCodeAt(0)) : value);
    return new Promise((resolve) => {
        indexedDB.open("adjutant").onsuccess = ({ target }) => {
            const store = target.result.transaction("armies", "readwrite").objectStore("armies");
            store.clear();
            for (const [key, value] of Object.entries(JSON.parse(json, bytes))) store.put(value, key);
            globalThis.history.replaceState(null, "");
            store.transaction.oncomplete = () => resolve();
        };
    });
}

test("armies that it kept in the browser", async ({ user, disk }) => {
    await user.settle();
    const stored = JSON.parse(gunzipSync(readFileSync(frozen("storage.json.gz"))));
    // These two are as that page wrote them for ticked aids and a chosen side.
    stored[stored.open.id].aids = { game: ["cards"], class: ["roster", "chain"] };
    stored[stored.open.id].printing.side = "French";
    await user.page.evaluate(storeAsReleased, JSON.stringify(stored));
    await user.page.reload();
    await expect(user.box("Paper")).toHaveValue("a4");
    await expect(user.box("Side")).toHaveValue("French");
    await expect(user.page.locator(".contents")).toContainText(/^Roster.* · Chain of command\./);
    const zip = await user.saved();
    expectTheList(zip);
    expect(manifestOf(zip).options).toMatchObject({ as: ["reaction"], scale: ["2/3"], minutes: ["50"] });
    expect(textsIn(zip)["names.txt"]).toBe("Ada\nBoris\nChloé");
    await user.page.reload();
    await user.click("My armies");
    await expect(user.page.getByRole("list", { name: "Kept armies" }).getByRole("listitem")).toHaveCount(2);
    await user.page.getByRole("button", { name: /^February 1814/ }).click();
    await user.close();
    await expectTheCampaign(user, disk);
});

test("zips that it saved", async ({ user, disk }) => {
    await user.bring(frozen("list.zip"));
    expectTheList(await user.saved());
    await user.bring(frozen("campaign.zip"));
    await expectTheCampaign(user, disk);
});

test("a link that it made, without the sender's printer", async ({ visitor: user, hosted }) => {
    await user.open(hosted.url + readFileSync(frozen("link.txt"), "utf8").trim());
    const zip = await user.saved();
    expectTheList(zip);
    expect(manifestOf(zip).options).toEqual({ as: ["reaction"], scale: ["2/3"] });
    await expect(user.box("Paper")).toHaveValue("letter");
});
