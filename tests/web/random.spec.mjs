// Random steps in the page, against a plain model of what each should do. After every step the saved
// army must be the model's, and only lines that the step named may differ. SEEDS=1,2,3 tries others.
import { armyIn, expect, expectSameBytes, manifestOf, test, User } from "./support.mjs";

const STEPS = 30;
const SEEDS = (process.env.SEEDS ?? "1,2").split(",").map(Number);

const FIRST = {
    scale: "",
    brigades: [
        { name: "1st Brigade", units: [{ name: "11e Ligne", men: 610 }, { name: "12e Ligne", men: 520 }, { name: "13e Ligne", men: 700 }] },
        { name: "2nd Brigade", units: [{ name: "21e Ligne", men: 480 }, { name: "22e Ligne", men: 560 }] },
    ],
};

const asList = ({ brigades }) => `French\n${brigades.map(({ name, units }) => `  ${name}\n${units.map((it) => `    ${it.name} - ${it.men} men\n`).join("")}`).join("")}`;
const unitXml = ({ name, men }) => `    <unit name='${name}'  men="${men}"/>\n    <!-- a remark -->\n`;
const asXml = ({ brigades }) =>
    `<oob ruleset="rocks">\n<scenario><background>One.\n\nTwo.</background></scenario>\n<side name="French">\n` +
    `${brigades.map(({ name, units }) => `  <formation name="${name}">\n${units.map(unitXml).join("")}  </formation>\n`).join("")}</side>\n</oob>\n`;

class Walk {
    model = globalThis.structuredClone(FIRST);
    past = [];
    lastGesture;
    made = 0;
    /** A list's line keeps the name that it was written with, whatever the unit is called later. */
    writtenAs = new Map();

    constructor(user, disk, seed) {
        Object.assign(this, { user, disk, seed });
    }

    /** Park and Miller's generator. */
    below(limit) {
        this.seed = (this.seed * 48271) % 2147483647;
        return (this.seed >> 8) % limit;
    }

    pick = (items) => items[this.below(items.length)];
    newName = () => `${40 + this.made++}e Ligne`;

    /** To be called before the model is changed. Typing again in the same box is one change. */
    record(gesture) {
        if (!gesture || gesture !== this.lastGesture) this.past.push(globalThis.structuredClone(this.model));
        this.lastGesture = gesture;
    }

    async chooseUnit(user = this.user) {
        const brigade = this.pick(this.model.brigades);
        const unit = this.pick(brigade.units);
        await user.row(unit.name).click();
        await expect(user.box("Name")).toHaveValue(unit.name);
        return { brigade, unit, place: `${brigade.name} ${brigade.units.indexOf(unit)}` };
    }

    async reload() {
        await this.user.kept();
        await this.user.page.reload();
        await this.user.settle();
        this.past = [];
        this.lastGesture = undefined;
    }
}

/** Each gives the words that every changed line must have one of. */
const STEP = {
    async rename(walk) {
        const { unit, place } = await walk.chooseUnit();
        const names = [unit.name, walk.newName()];
        await walk.user.box("Name").fill(names[1]);
        walk.record(`${place} name`);
        walk.writtenAs.set(names[1], walk.writtenAs.get(unit.name) ?? unit.name);
        unit.name = names[1];
        return names;
    },
    async strengthen(walk) {
        const { unit, place } = await walk.chooseUnit();
        walk.record(`${place} men`);
        unit.men += 1 + walk.below(20);
        await walk.user.box("Men").fill("");
        await walk.user.box("Men").pressSequentially(String(unit.men));
        return [unit.name];
    },
    async addByDoubleClick(walk) {
        const { brigade } = await walk.chooseUnit();
        await walk.user.button("Add unit").dblclick();
        await expect(walk.user.box("Name")).toHaveValue("New unit");
        const unit = { name: "New unit", men: Number(await walk.user.box("Men").inputValue()) };
        walk.record();
        brigade.units.push(unit);
        walk.record(`${brigade.name} ${brigade.units.length - 1} name`);
        await walk.user.box("Name").fill((unit.name = walk.newName()));
        walk.writtenAs.set(unit.name, "New unit");
        return [unit.name];
    },
    async deleteByDoubleClick(walk) {
        const { brigade, unit } = await walk.chooseUnit();
        if (brigade.units.length < 2) return [];
        await walk.user.button("Delete").dblclick();
        walk.record();
        brigade.units.splice(brigade.units.indexOf(unit), 1);
        return [unit.name];
    },
    async move(walk) {
        const { brigade, unit } = await walk.chooseUnit();
        const home = walk.model.brigades.find((other) => other !== brigade);
        if (brigade.units.length < 2) return [];
        await walk.user.box("Move under").selectOption({ label: `\u2003${home.name}` });
        await walk.user.button("Move").dblclick();
        walk.record();
        home.units.push(...brigade.units.splice(brigade.units.indexOf(unit), 1));
        return [unit.name];
    },
    async rescale(walk) {
        walk.record("scale");
        walk.model.scale = walk.pick(["0.5", "2/3", "0.8"].filter((scale) => scale !== walk.model.scale));
        await walk.user.click("More options");
        await walk.user.box("Scale").fill(walk.model.scale);
        await walk.user.click("Close");
        return [];
    },
    async undo(walk) {
        if (!walk.past.length) return [];
        await walk.user.click("Undo");
        const names = ({ brigades }) => brigades.flatMap(({ name, units }) => units.map((unit) => `${unit.name}|${unit.men}|${name}`));
        const [before, after] = [names(walk.model), names((walk.model = walk.past.pop()))];
        walk.lastGesture = undefined;
        return [...before, ...after].filter((it) => before.includes(it) !== after.includes(it)).map((it) => it.split("|")[0]);
    },
    async paste(walk) {
        await walk.chooseUnit();
        await walk.user.pasteAnywhere("Austrian\n  Hoch und Deutschmeister - 900 men\n");
        await expect(walk.user.box("Paste a list")).toBeVisible();
        await walk.user.page.keyboard.press("Escape");
        return [];
    },
    async dropJunk(walk) {
        await walk.user.drop([walk.disk.write(walk.pick(["empty.txt", "photo.heic", "torn.zip"]), "")]);
        await walk.user.page.getByRole("alert").getByRole("button", { name: "Dismiss" }).click();
        return [];
    },
    async dropAnArmy(walk) {
        await walk.user.drop([walk.disk.write("other.txt", "Russian\n  1st Brigade\n    Pavlov Grenadiers - 600 men\n")]);
        await walk.user.button("Stay with this one").dblclick();
        return [];
    },
    async lookAbout(walk) {
        await walk.user.go(walk.pick(["Club night", "Class", "Campaign", "House rules"]), "The army");
        await walk.user.click("A game for two");
        return [];
    },
    async reload(walk) {
        await walk.reload();
        return [];
    },
    async secondTab(walk) {
        await walk.user.kept();
        const other = new User(await walk.user.page.context().newPage());
        await other.open();
        const { unit } = await walk.chooseUnit(other);
        await other.box("Men").fill(String((unit.men += 7)));
        await other.kept();
        await other.page.close();
        await walk.user.click("Labels for the bases");
        await walk.reload();
        return [unit.name];
    },
};

function changedLines(before, after) {
    const [old, now] = [before.split("\n"), after.split("\n")];
    const count = (lines, line) => lines.filter((other) => other === line).length;
    return [...old, ...now].filter((line) => count(old, line) !== count(now, line));
}

function modelOf(zip, disk) {
    const [side] = JSON.parse(disk.run("export", disk.write("army.zip", zip), "--format", "json")).sides;
    const brigades = side.formations.map(({ name, units }) => ({ name, units: units.map((unit) => ({ name: unit.name, men: unit.men })) }));
    return { scale: manifestOf(zip).options.scale?.[0] ?? "", brigades };
}

for (const seed of SEEDS)
    test(`${STEPS} random steps from seed ${seed}, on ${seed % 2 ? "XML" : "a pasted list"}`, async ({ user, disk, stranger }) => {
        test.slow();
        const walk = new Walk(user, disk, seed * 7919);
        await user.paste((seed % 2 ? asXml : asList)(FIRST));
        await user.go("Order of battle");
        let text = await user.savedText();
        let bag = [];
        const taken = [];
        while (taken.length < STEPS) {
            // Every kind of step is taken before any is taken again, and undo more often.
            if (!bag.length) bag = [...Object.keys(STEP), "undo", "rename"];
            const [step] = bag.splice(walk.below(bag.length), 1);
            taken.push(step);
            const named = (await STEP[step](walk)).flatMap((name) => [name, walk.writtenAs.get(name) ?? name]);
            const zip = await user.saved();
            expect(modelOf(zip, disk), taken.join(", ")).toEqual(walk.model);
            expect(changedLines(text, armyIn(zip)).filter((line) => !named.some((name) => line.includes(name))), taken.join(", ")).toEqual([]);
            text = armyIn(zip);
        }
        await user.click("A game for two");
        const friend = await stranger();
        await friend.bring(disk.path("army.zip"));
        expectSameBytes(await friend.pdf(), await user.pdf());
        expectSameBytes(disk.print("army.zip", "cards", "roster"), await user.pdf("cards", "roster"));
        await user.click("My armies");
        await expect(user.page.getByRole("dialog").getByRole("listitem")).toHaveCount(1);
    });
