// Work is kept, saved and shared; secrets and the printer's settings are not.
import { armyIn, expect, expectSameBytes, manifestOf, test, textsIn, User, wordsOf } from "./support.mjs";

const keptArmies = (user) => user.page.getByRole("list", { name: "Kept armies" }).getByRole("listitem");
const everything = (zip) => Object.entries(textsIn(zip)).flat().join("\n");

async function retitle(user, title) {
    await user.box("Title").fill(title);
    await user.kept();
}

async function secondTab(user) {
    const other = new User(await user.page.context().newPage());
    await other.open();
    return other;
}

test("several armies outlast a reload, and a deleted one can be brought back", async ({ user }) => {
    for (const title of ["First", "Second", "Third"]) {
        await user.take("Two of four villages");
        await retitle(user, `${title} battle`);
    }
    await user.page.reload();
    await expect(user.box("Title")).toHaveValue("Third battle");
    await user.click("My armies");
    await user.button("Delete Second battle").dblclick();
    await expect(keptArmies(user)).toHaveText([/^Third/, /^First/]);
    await user.click("Bring back Second battle");
    await user.page.getByRole("button", { name: /^Second battle/ }).click();
    await expect(user.firstSheet()).toContainText("Second battle");
});

test("a second tab that only looks erases nothing", async ({ user }) => {
    await retitle(user, "Before");
    const other = await secondTab(user);
    await retitle(user, "After");
    await other.go("Class");
    await other.aids("roster");
    await other.page.reload();
    await expect(other.page.getByRole("heading", { name: "After" })).toBeVisible();
});

test("two tabs that change one army keep both versions", async ({ user }) => {
    await retitle(user, "Before");
    const other = await secondTab(user);
    await retitle(user, "Mine");
    await retitle(other, "Theirs");
    await expect(other.page.getByText("Both versions are in My armies")).toBeVisible();
    await user.page.reload();
    await expect(user.box("Title")).toHaveValue("Mine");
    await user.click("My armies");
    await expect(keptArmies(user)).toHaveText([/^Theirs/, /^Mine/]);

    await user.click("Close");
    await retitle(user, "Theirs");
    await user.row("Grenadiers Réunis").click();
    await user.box("Men").fill("777");
    await user.kept();
    await user.click("My armies");
    await expect(keptArmies(user)).toHaveText([/In this version: Grenadiers Réunis: men 777\./, /In this version: Grenadiers Réunis: men (?!777)/]);
});

test("it says so when the browser will not keep anything", async ({ visitor: user }) => {
    await user.page.addInitScript(() => {
        indexedDB.open = () => {
            throw new Error("Storage is turned off.");
        };
    });
    await user.open();
    await expect(user.page.getByText("This browser will not keep your work.")).toBeVisible();
});

async function givePortrait(user, leader, x) {
    const buffer = await user.page.screenshot({ type: "jpeg", clip: { x, y: 0, width: 120, height: 150 } });
    await user.row(leader).click();
    await user.page.getByText("More ratings").click();
    await user.box("Choose a picture").setInputFiles({ name: "portrait.jpg", mimeType: "image/jpeg", buffer });
    await expect(user.button("Remove the picture")).toBeVisible();
}

test("one Save holds the game, pictures, scale and lesson, for another browser and for the program", async ({ user, disk, stranger }) => {
    await givePortrait(user, "Marshal Duvernay", 0);
    await givePortrait(user, "Rochambel", 900);
    await user.box("Game").selectOption("reaction");
    await user.click("More options");
    await user.box("Scale").fill("2/3");
    await user.click("Close");
    await user.go("Class");
    await user.box("Names, one to a line").fill("Zebedee\nYolanda\nXavier\nWanda");
    await user.box("Minutes").fill("50");
    const [lesson, packets] = [await user.pdf(), await user.pdf("handouts")];
    const zip = await user.saved();
    const pictures = Object.entries(textsIn(zip)).filter(([name]) => name.endsWith(".jpg"));
    expect(new Set(pictures.map(([, bytes]) => bytes)).size).toBe(2);
    expect(wordsOf(packets)).toContain("Zebedee");
    expectSameBytes(disk.print(disk.write("saved.zip", zip), "handouts"), packets);
    expect(everything(await user.saved("An umpire or a friend"))).not.toContain("Zebedee");

    const friend = await stranger();
    await friend.bring(disk.path("saved.zip"));
    expectSameBytes(await friend.pdf(), lesson);
});

test("an army with a mistake is saved as it is", async ({ user }) => {
    await user.row("Grenadiers Réunis").click();
    await user.box("Morale").fill("21");
    expect(await user.savedText()).toContain(`morale="21"`);
});

test("one backup brings every army to another browser, once", async ({ user, disk, stranger }) => {
    await retitle(user, "First battle");
    await user.take("Montmirail");
    await retitle(user, "Second battle");
    const expected = await user.pdf();
    await user.click("My armies");
    disk.write("backup.zip", await user.download("Back up all armies"));

    const friend = await stranger();
    await friend.click("My armies");
    for (const added of ["2 were added", "0 were added"]) {
        await friend.box("Open a backup").setInputFiles(disk.path("backup.zip"));
        await expect(friend.page.getByText(added)).toBeVisible();
    }
    await expect(keptArmies(friend)).toHaveText([/^Second/, /^First/]);
    await friend.page.getByRole("button", { name: /^Second battle/ }).click();
    await friend.close();
    expectSameBytes(await friend.pdf(), expected);
});

test("the printer's settings are kept for every army, and never saved with one", async ({ user }) => {
    await user.box("Paper").selectOption("a4");
    await user.click("More options");
    await user.box("Enlarge").fill("103");
    await user.click("Close");
    expect(manifestOf(await user.saved()).options).toEqual({});
    await user.page.reload();
    await user.take("Two of four villages");
    await expect(user.box("Paper")).toHaveValue("a4");
    await expect(user.button("Remove: Enlarge: 103")).toBeVisible();
});

test("the army is given as text for a forum, which reads back", async ({ user }) => {
    await user.click("Save");
    await user.click("As text for a forum");
    const text = await user.box("The army for a forum").inputValue();
    await user.click("Close");
    await user.paste(text);
    await user.go("Order of battle");
    await expect(user.row("Grenadiers Réunis")).toContainText("morale 18");
});

async function link(user) {
    await user.settle();
    await user.click("Save");
    await expect(user.box("Link")).toHaveValue(/#bundle=/);
    const address = await user.box("Link").inputValue();
    await user.click("Close");
    return { address, contents: everything(Buffer.from(address.split("#bundle=")[1], "base64url")) };
}

test("a link carries the army and its options, and no pupil's name or stray file", async ({ visitor: user, hosted, stranger, disk }) => {
    await user.open(hosted.url);
    await retitle(user, "Shared battle");
    await user.box("Game").selectOption("generalship");
    const expected = await user.pdf("cards");
    await user.click("More options");
    await user.box("Enlarge").fill("103");
    await user.click("Close");
    await user.go("Files");
    await user.box("Add files").setInputFiles(disk.write("class.csv", "Name\nQuentin\n"));
    await user.go("Class");
    await user.box("Names, one to a line").fill("Zebedee\nYolanda");
    const { address, contents } = await link(user);
    expect(contents).not.toMatch(/Zebedee|Quentin/);
    const friend = await stranger(address);
    expectSameBytes(await friend.pdf("cards"), expected);
});

test("with a side chosen, Save and the link hold none of the other's secrets", async ({ visitor: user, hosted, stranger }) => {
    await user.open(hosted.url);
    await user.box("Side").selectOption("Allied");
    const expected = await user.pdf("cards");
    const { address, contents } = await link(user);
    expect(contents).toContain("The Tsar wishes to dine");
    expect(contents).not.toMatch(/Duvernay|Légère|siege train|bridge and Aldenau|name="Gallows Hill" x="22" y="19"|first notice/);
    await user.saved("The Allied side alone");
    expect(user.lastName).toBe("the-bridge-at-aldenau-rocks-allied.zip");
    const friend = await stranger(address);
    expect(wordsOf(await friend.pdf("cards"))).toBe(wordsOf(expected));
});

test("a side's copy has its portrait, house rule, scale and turn limit", async ({ user, disk, stranger }) => {
    await givePortrait(user, "Marshal Duvernay", 0);
    disk.write("club/ruleset.xml", `<ruleset format="1" extends="reaction" title="Club rules"/>`);
    await user.drop([disk.path("club")]);
    await user.box("Game").selectOption({ label: "Your own: club" });
    await user.click("More options");
    await user.box("Scale").fill("2/3");
    await user.click("Close");
    await user.box("Side").selectOption("French");
    const expected = await user.pdf("cards", "qrs");
    const zip = await user.saved("The French side alone");
    expect(Object.keys(textsIn(zip))).toContain("portrait.jpg");
    expect(armyIn(zip)).toContain(`turns="8"`);
    const friend = await stranger();
    await friend.bring(disk.write("french.zip", zip));
    expect(wordsOf(await friend.pdf("cards", "qrs"))).toBe(wordsOf(expected));
});

test("a side's copy of a battle does not bring the file that it borrows from", async ({ user }) => {
    await user.take("Montmirail");
    const text = everything(await user.saved("The French side alone"));
    expect(text).toContain("Ricard");
    expect(text).not.toMatch(/Sacken|Yorck|Tallisin|from=/);
});

test("an army too large for a link is sent as a file", async ({ visitor: user, hosted, disk }) => {
    const noise = Array.from({ length: 9000 }, (_, at) => Math.sin(at).toString(36).slice(3)).join(" ");
    await user.open(hosted.url);
    await user.bring(disk.write("long.xml", `<!-- ${noise} --><oob ruleset="rocks"><side name="A"><formation name="B"><unit name="C" men="500"/></formation></side></oob>`));
    await user.click("Save");
    await expect(user.page.getByText("too large for a link")).toBeVisible();
});

test("a link that was cut short says so", async ({ visitor: user, hosted }) => {
    await user.open(`${hosted.url}#bundle=UEsDBBQ`);
    await expect(user.page.getByRole("alert").filter({ hasText: "cut short" })).toBeVisible();
});
