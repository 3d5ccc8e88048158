// A campaign on the page, in strength points and by unit. The sums are worked by hand.
import { expect, test } from "./support.mjs";

const rowOf = (user, name) => user.page.getByRole("row").filter({ hasText: name }).first();
const effect = (user) => user.page.getByRole("group", { name: "What will change" });
const record = (user) => user.box("The record");

async function tick(user, label, checked = true) {
    await user.box(label).click();
    await expect(user.box(label)).toBeChecked({ checked });
}

async function open1814(user) {
    await user.go("Campaign");
    await user.click("open a small campaign of 1814");
    await expect(user.page.getByRole("heading", { name: /February 1814/ })).toBeVisible();
    await user.go("Campaign");
}

/** Of Lagrange's 17 figures 8 return, and 9 of his 32 are one of his 4 points. */
async function fightVauchamps(user) {
    await user.click("Set up a battle");
    await user.box("Name of the battle").fill("Vauchamps");
    for (const name of ["VI Corps", "Osten - Sacken"]) await tick(user, `${name} takes part`);
    await user.box("Figures lost of 20. Lagrange").fill("17");
    await user.box("Who held the field").selectOption("French");
    await user.box("Pursuit loss").fill("2");
    await expect(rowOf(user, "Lagrange")).toContainText("4 → 38 recovered");
}

test("strength points give stands", async ({ user }) => {
    await open1814(user);
    await user.go("Strengths");
    await expect(rowOf(user, "Ricard")).toContainText("21 figures, 3 marked off");
    // The article's own case: infantry at one point is four stands with three casualties.
    await user.box("Strength points of 2. Duhesme").fill("1");
    await expect(rowOf(user, "Duhesme")).toContainText("4\u00a0FrLN13 figures, 3 marked off");
});

test("a battle in hand outlasts a visit to Strengths, a reload and a save", async ({ user, disk, stranger }) => {
    await open1814(user);
    await fightVauchamps(user);
    await user.go("Strengths", "Battle in hand");
    await expect(user.box("Pursuit loss")).toHaveValue("2");
    await user.kept();
    await user.page.reload();
    await user.go("Campaign", "Battle in hand");
    await expect(user.box("Who held the field")).toHaveValue("French");

    const other = await stranger();
    await other.bring(disk.write("saved.zip", await user.saved()));
    await other.go("Campaign", "Battle in hand");
    await expect(effect(other)).toContainText("7. Tallisin: 4 SP before, and 3 SP after.");
});

test("any entry opens as it was entered, and is corrected or taken back with its effect shown", async ({ user, disk }) => {
    await open1814(user);
    await fightVauchamps(user);
    await user.click("+ A formation is lent");
    await user.box("Formation").fill("2. Duhesme");
    await user.box("To").fill("VI Corps");
    await user.click("+ A leader falls");
    await user.box("Leader").fill("Marmont");
    await tick(user, "Doumerc takes part", false);
    await expect(effect(user)).toContainText("Marmont is wounded");
    await user.click("Record the battle");
    await expect(record(user)).toContainText("2. Duhesme is lent to VI Corps for the battle.");

    await user.click("Events between battles");
    await user.box("Name or date").fill("15 February");
    await user.click("+ Replacements arrive");
    await user.box("Formation").fill("Lagrange");
    await user.box("Strength points").fill("1");
    await user.click("+ A leader returns");
    await user.box("Leader").fill("Marmont");
    await user.click("Record the events");

    await user.click("Open Vauchamps");
    await expect(user.box("Figures lost of 20. Lagrange")).toHaveValue("17");
    await expect(user.box("Pursuit loss")).toHaveValue("2");
    await expect(user.box("Doumerc takes part")).not.toBeChecked();
    await user.click("Remove: A leader falls");
    await expect(user.page.getByRole("status").filter({ hasText: "entry 2, 15 February, could then no longer happen" })).toBeVisible();
    await expect(user.button("Save the correction")).toBeDisabled();
    await user.click("Undo");
    await user.click("Remove: A formation is lent");
    await user.box("Figures lost of 20. Lagrange").fill("32");
    await tick(user, "GdH. Defrance takes part");
    await expect(effect(user)).toContainText("20. Lagrange: 4 SP with 1 carried before, and 3 SP after.");
    await user.click("Save the correction");
    await expect(record(user)).toContainText("GdH. Defrance stays at 1 SP.");

    await user.click("Take back 15 February");
    await expect(effect(user)).toContainText("20. Lagrange: 3 SP before, and 2 SP after.");
    await user.click("Take it back");
    await expect(record(user)).not.toContainText("15 February");
    const history = disk.run("history", disk.write("campaign.zip", await user.saved())).toString();
    expect(history).toContain("20. Lagrange loses 32 figures, and goes from 4 to 2 SP.");
});

test("an 1814 battle is fought with another game", async ({ user }) => {
    await open1814(user);
    await user.click("Set up a battle");
    await user.box("Name of the battle").fill("Brienne");
    await user.box("Fought with").selectOption("shoeburyness");
    for (const name of ["20. Lagrange", "7. Tallisin"]) await tick(user, `${name} takes part`);
    // One of his two brigades is half of his 32 figures, and 8 of those stay lost.
    await user.box("Lost by Russian line infantry (1) of 7. Tallisin").fill("1920");
    await user.box("Who held the field").selectOption("Allied");
    await expect(effect(user)).toContainText("7. Tallisin: 4 SP before, and 3 SP after.");
    await user.click("Record the battle");
    await user.click("Open Brienne");
    await expect(user.box("Lost by Russian line infantry (1) of 7. Tallisin")).toHaveValue("1920");
});

test("a pasted list becomes a campaign that counts each unit's figures", async ({ user }) => {
    await user.paste("French\n  1st Brigade - Lacour\n    17e Ligne, 24 figures\nAustrian\n  Advance Guard - Vecsey\n    Grenz, 18 figures\n");
    await user.go("Campaign");
    await user.click("Set up a battle");
    await user.box("Name of the battle").fill("Hausen");
    for (const name of ["1st Brigade", "Advance Guard"]) await tick(user, `${name} takes part`);
    await user.box("Lost by 17e Ligne of 1st Brigade").fill("7");
    await user.box("Lost by Grenz of Advance Guard").fill("7");
    await user.box("Who held the field").selectOption("French");
    await expect(effect(user)).toContainText("17e Ligne: 24 figures before, and 20 figures after.Grenz: 18 figures before, and 13 figures after.");
    await user.click("Record the battle");
    await expect(record(user)).toContainText("Hausen French held the field");
    await user.go("Strengths");
    await expect(rowOf(user, "Grenz")).toHaveText("Grenz1318");

    await user.click("Save");
    await expect(user.page.getByRole("dialog")).toContainText("The spreadsheet has the strengths that the campaign began with");
    await user.page.keyboard.press("Escape");
    await user.page.getByRole("combobox", { name: "Game", exact: true }).selectOption("shoeburyness");
    await expect(user.page.getByText("but this campaign counts its losses in")).toBeVisible();
    await user.page.getByRole("button", { name: "Go back to" }).click();
    await expect(rowOf(user, "Grenz")).toHaveText("Grenz1318");
});

test("a blank event is no mistake, and namesakes are told apart", async ({ user }) => {
    const side = (name, chief) => `${name}\n  1st Brigade - ${chief}\n    Line, 24 figures\n  2nd Brigade - Roth\n    Line, 18 figures\n  3rd Brigade - Roth\n    Guard, 12 figures\n`;
    const offers = (label) => user.box(label).evaluate((box) => [...(box.list?.options ?? [])].map(({ value }) => value));
    const pressEveryPlus = async () => {
        const buttons = user.page.getByRole("group", { name: "Add an event" }).getByRole("button");
        await expect(buttons.first()).toBeVisible();
        for (const words of (await buttons.allInnerTexts()).map((text) => text.slice(2))) {
            await user.click(`+ ${words}`);
            await expect(user.page.getByText(`fill in or remove “${words}”`)).toBeVisible();
            await expect(user.page.locator(".event input").first()).toBeFocused();
            await expect(user.page.locator(".status .working")).toHaveCount(0);
            await expect(user.page.locator(".messages .error")).toHaveCount(0);
            await user.click(`Remove: ${words}`);
            await expect(user.page.locator(".event")).toHaveCount(0);
        }
    };
    await user.paste(side("French", "Lacour") + side("Austrian", "Vecsey"));
    await user.go("Campaign");
    await user.click("Set up a battle");
    await user.box("Name of the battle").fill("Hausen");
    await user.box("2nd Brigade takes part").first().click();
    await user.box("2nd Brigade takes part").last().click();
    await user.box("Who held the field").selectOption("French");
    await pressEveryPlus();

    await user.click("+ A formation is lent");
    await expect.poll(() => offers("Formation")).toEqual(expect.arrayContaining(["1st Brigade (French)", "1st Brigade (Austrian)"]));
    await user.box("Formation").fill("1st Brigade (Austrian)");
    await expect.poll(() => offers("To")).toEqual(["2nd Brigade (Austrian)", "3rd Brigade (Austrian)"]);
    await user.box("To").fill("2nd Brigade (Austrian)");
    await user.click("+ A leader falls");
    await user.box("Leader").fill("Lacou");
    await expect(user.page.getByRole("region", { name: "Messages" })).toContainText("No leader is called");
    await expect(user.page.locator("main")).not.toContainText(/in-hand|under Text/);
    await user.box("Leader").fill("Lacour");
    await user.box("Successor").fill("Roth (3rd Brigade, French)");
    await expect(effect(user)).toContainText("Roth leaves 3rd Brigade");
    await user.click("Record the battle");
    await expect(record(user)).toContainText("1st Brigade is lent to 2nd Brigade");

    await user.click("Events between battles");
    await user.box("Name or date").fill("20 April");
    await pressEveryPlus();
    await user.click("+ A leader returns");
    await expect.poll(() => offers("Leader")).toEqual(["Lacour"]);
    await user.box("Leader").fill("Lacour");
    await user.click("+ Strength is lost on the march");
    await user.box("Unit").fill("Line (2nd Brigade, Austrian)");
    await user.box("How many").fill("2");
    await expect(effect(user)).toContainText("18 figures before, and 16 figures after.");
});
