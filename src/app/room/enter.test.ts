import { describe, expect, it } from "vitest";
import {
  beat,
  CODE,
  INVITATION,
  inLines,
  inLobby,
  knock,
  raceFor,
} from "../../../test/support/lobby.ts";
import { openRoom } from "../../../test/support/room.ts";
import { openStage } from "../../../test/support/stage.ts";
import { runLauncher } from "../launcher/launcher.ts";

const BATTLESHIP = { type: "open", game: "battleship", seats: 2 };
const tableOf = (client) => client.last("table").table;

async function openForm(screen, title) {
  // Long enough for it not to be taken for half of a double click.
  await screen.advance(500);
  await screen.clickOn(title);
  await screen.sees("Open the table");
}

describe("getting in", () => {
  it("asks for the code and a name until both will do, and for neither the next time", async () => {
    const room = await openRoom({ code: CODE });
    await room.enter("Ada");
    const screen = knock(room);
    await screen.sees("Whoever runs the room has it");
    await screen.type("123\n");
    await screen.sees(/wrong|not the/i);
    await screen.press("ctrl+u");
    await screen.type("4829137756\n");
    await screen.sees("What shall the others call you?");
    await screen.type("ada\n");
    await screen.sees(/another/i);
    await screen.type("m\n");
    await screen.sees("You are adam");
    await screen.press("escape");
    expect(await screen.left).toBe("left");

    await knock(room, { stored: screen.stored }).sees("You are adam");
  });

  it("gives capitals to a name that is typed on a touch screen", async () => {
    const screen = knock(await openRoom(), { touch: true });
    await screen.sees("Your name");
    await screen.type("mary ann\n");
    await screen.sees("You are Mary Ann");
  });

  it("offers the name that the door suggests, and can be backed out of", async () => {
    const room = await openRoom();
    const screen = knock(room, { door: { suggestedName: "grace" } });
    await screen.sees("› grace");
    await screen.press("escape");
    expect(await screen.left).toBe("left");
    expect(room.room.who()).toEqual([]);
  });

  it("says that it is knocking at a room that is slow to answer, until Esc", async () => {
    const dial = (signal) =>
      new Promise((_, reject) => signal.addEventListener("abort", () => reject(signal.reason)));
    const screen = knock(await openRoom(), { door: { dial } });
    await expect.poll(() => screen.clock.timers.size).toBeGreaterThan(0);
    await screen.advance(500);
    expect(screen.text()).toContain("Knocking at room.test");
    await screen.press("escape");
    expect(await screen.left).toBe("left");
  });

  it("throws the reason why the room cannot be reached, or has put the player out", async () => {
    const room = await openRoom();
    const blocked = knock(room, { door: { isBlocked: true } });
    expect((await blocked.left).message).toBe("Cannot reach the room.");
    const screen = await inLobby(room, "Ada");
    await screen.press("b");
    room.room.remove("Ada");
    expect((await screen.left).about).toBe("removed");
  });

  it.each([
    ["n", "What shall the others call you?"],
    ["1", "Open the table"],
  ])("takes away what %s opened, when the player is put out", async (key, words) => {
    const room = await openRoom();
    const screen = await inLobby(room, "Ada");
    await screen.press(key);
    await screen.sees(words);
    room.room.remove("Ada");
    expect((await screen.left).about).toBe("removed");
  });

  it("offers to play here instead, at once, when a second window takes over", async () => {
    const room = await openRoom();
    const first = await inLobby(room, "Ada");
    await openForm(first, "Battleship");
    const second = await inLobby(room, "Ada", { stored: first.stored });
    await first.sees("Play here instead");
    await first.press("up", "enter");
    await first.sees("You are Ada");
    await second.sees("Open in another window");
    await second.press("enter");
    expect(await second.left).toBe("left");
  });

  it("is the launcher's first choice, and is not there without a door", async () => {
    const room = await openRoom();
    const screen = openStage({ door: room.door({ name: "Ada" }) });
    const alone = openStage();
    for (const { visit, stage } of [screen, alone]) void runLauncher(visit, stage, true);
    await screen.press("enter");
    await screen.waitFor("You are Ada");
    await screen.press("escape");
    await screen.waitFor("Play with others in the Room.");
    await alone.waitFor("Replays");
    expect(alone.text()).not.toContain("Room");
  });

  it("does not call a removal a failure", async () => {
    const room = await openRoom();
    const screen = openStage({ door: room.door({ name: "Ada" }) });
    void runLauncher(screen.visit, screen.stage, true);
    await screen.press("enter");
    await screen.waitFor("You are Ada");
    room.room.remove("Ada");
    await screen.waitFor("Out of the room");
  });

  it("goes straight to a table of the game that was asked for", async () => {
    await knock(await openRoom(), { game: "snakepit", door: { name: "Ada" } }).sees("Ada's table");
  });
});

describe("the lobby", () => {
  it("leads a phone to a game against a bot in three taps", async () => {
    const screen = await inLobby(await openRoom(), "Ada", { width: 40, touch: true });
    await openForm(screen, "Battleship");
    await screen.advance(500);
    await screen.clickOn("Open the table");
    await screen.sees("Waiting for 1 more player");
    await screen.advance(500);
    await screen.clickOn("Add a bot");
    await screen.sees(/Carrier/i);
  });

  it("rests on a free seat, and keeps a choice while tables come and go", async () => {
    const room = await openRoom();
    const [screen, bo, cy] = [
      await inLobby(room, "Ada"),
      await room.enter("Bo"),
      await room.enter("Cy"),
    ];
    await bo.do(BATTLESHIP);
    await screen.sees(/▸ Battleship +1 seat free +Sit/);
    await cy.do({ type: "open", game: "snakepit", seats: 4 });
    await screen.sees("3 seats free");
    await screen.press("down");
    await bo.do({ type: "leave" });
    await screen.sees("Tables (1)");
    await screen.press("enter");
    await screen.sees("Waiting for Cy to start.");
    await screen.press("enter");
    expect(tableOf(cy).sitters.map(({ name }) => name)).toEqual(["Cy", "Ada"]);
  });

  it("puts a teacher's table first, and offers the class no bots for it", async () => {
    const room = await openRoom();
    await (await room.enter("Bo")).do(BATTLESHIP);
    await raceFor(room, await room.enter("Teacher"), ["Cy", "Di"]);
    const screen = await inLobby(room, "Ada");
    await screen.sees(/▸ Hangman race.*Run by Teacher, 2 seated.*Bo/s);
    room.room.remove("Di");
    await screen.press("enter");
    await screen.sees("Waiting for Teacher to start.");
    expect(screen.text()).not.toContain("bot");
  });

  it("moves to a new table after a form was only looked at", async () => {
    const room = await openRoom();
    const screen = await inLobby(room, "Ada");
    await openForm(screen, "Hangman race");
    await screen.press("escape");
    await (await room.enter("Bo")).do(BATTLESHIP);
    await screen.sees("Enter sit");
  });

  it("shows earlier chat once, and no Chat button while chat is off", async () => {
    const room = await openRoom();
    await (await room.enter("Bo")).do({ type: "say", text: "anyone?" });
    const screen = await inLobby(room, "Ada", { touch: true });
    await screen.door.cut();
    await screen.advance(1000);
    await screen.sees("2 here");
    expect(screen.text().match(/Bo: anyone\?/g)).toHaveLength(1);
    room.room.setChat(false);
    await screen.sees("› Chat is off");
    expect(screen.touch.rows.flat().map(({ label }) => label)).not.toContain("Chat");
  });

  it("counts a class at its table, and marks the player", async () => {
    const room = await openRoom();
    const names = Array.from({ length: 28 }, (_, n) => `Pupil ${n}`);
    await raceFor(room, await room.enter("Teacher"), names);
    room.room.remove("Pupil 0");
    const screen = await inLobby(room, "Ada");
    await screen.press("enter");
    await screen.sees(/28 of 29 seats taken.*Ada \(you\)/s);
  });

  it("says when someone at a table is away", async () => {
    const room = await openRoom();
    const [screen, bo] = [await inLobby(room, "Ada"), await room.enter("Bo")];
    await bo.do(BATTLESHIP);
    await bo.cut();
    await screen.sees("Bo (away)");
  });

  it("lets a watcher take a seat later", async () => {
    const room = await openRoom();
    await (await room.enter("Bo")).do({ type: "open", game: "snakepit", seats: 4 });
    const screen = await inLobby(room, "Ada");
    await screen.press("w");
    await screen.sees("with 1 watcher");
    await screen.press("t");
    await screen.sees(/Ada +you/);
  });

  it("carries chat both ways, and takes no key in it for a command", async () => {
    const room = await openRoom();
    const [screen, bo] = [await inLobby(room, "Ada"), await room.enter("Bo")];
    await screen.type("/bp 1?\n");
    await screen.sees("Ada: bp 1?");
    expect(bo.last("said")).toMatchObject({ speaker: "Ada", text: "bp 1?" });
    await bo.do({ type: "say", text: "hello" });
    await screen.sees("Bo: hello");
    room.room.setChat(false);
    await screen.sees("› Chat is off");
    await screen.press("/");
    expect(screen.text()).toContain("Chat is off in this room.");
  });

  it("says when it is cut off, and keeps a line that could not be sent", async () => {
    const screen = await inLobby(await openRoom(), "Ada");
    screen.door.isBlocked = true;
    await screen.door.cut();
    await screen.type("/still here\n");
    await screen.sees(/Reconnecting….*cannot be reached/s);
    screen.door.isBlocked = false;
    await screen.advance(1000);
    await screen.sees("1 here");
    await screen.type("/\n");
    await screen.sees("Ada: still here");
  });

  it("cuts neither a leader's name nor a table's rules to a stub, on a phone", async () => {
    const room = await openRoom();
    const [max, bo] = [await room.enter("Maximiliana Feather"), await room.enter("Bartholomew")];
    await beat(bo, max);
    await max.do({ type: "open", game: "snakepit", seats: 3 });
    await bo.do({ type: "sit", table: max.last("table").table.id });
    const ada = await inLobby(room, "Ada", { width: 43, height: 24 });
    await ada.sees(/Maximiliana Feather and Bartholomew +│/);
    await ada.press("b");
    await ada.sees(/Games Won Points.*Bartholomew +1 +1 +10/s);
    await ada.resize(80, 24);
    await ada.sees(/Games Won Drawn Points.*Maximiliana Feather .* 1 +0 +0 +0/s);
  });

  it("gives the seats of every game or of none, and heads a form with its game", async () => {
    const ada = await inLobby(await openRoom(), "Ada");
    expect(ada.text().match(/(for|up to) \d+ │/g)).toHaveLength(4);
    await ada.resize(64, 15);
    expect(ada.text()).not.toMatch(/(for|up to) \d/);
    await ada.press("1");
    await ada.sees(/HANGMAN RACE.*New table/s);
  });

  it("changes a name, and shows who is here and who leads", async () => {
    const room = await openRoom();
    const [bo, cy] = [await room.enter("Bo"), await room.enter("Cy")];
    await beat(bo, cy);
    await cy.do(BATTLESHIP);
    const screen = await inLobby(room, "Ada");
    await screen.press("n", "ctrl+u", "B", "o", "enter");
    await screen.sees(/another/i);
    await screen.type("b\n");
    await screen.sees("You are Bob");
    await screen.press("p");
    await screen.sees("Cy waiting for Battleship");
    await screen.press("escape", "b");
    await screen.sees(/1 +Bo .* 1 +1 +0 +10.*2 +Cy .* 1 +0 +0 +0.*Battleship +Bo beat Cy/s);
  });
});

describe("opening a table", () => {
  const stored = (settings, game) =>
    new Map([[`settings/${game}-room.json`, JSON.stringify({ format: 1, settings })]]);

  it("sends the form's choices, and remembers them", async () => {
    const room = await openRoom();
    const screen = await inLobby(room, "Ada");
    await openForm(screen, "Snakepit");
    await screen.press("down", "right", "down", "right", "enter");
    await screen.sees("5 free seats");
    expect(screen.text()).toContain("Take a seat");
    await screen.press("escape");
    await screen.sees("No table is open yet");
    await openForm(screen, "Snakepit");
    expect(screen.text()).toMatch(/Seats +5.*You +watch/s);
  });

  it("stays on the form with the reason, if the table cannot be opened", async () => {
    const options = { stored: stored({ words: "gone.txt" }, "hangman") };
    const screen = await inLobby(await openRoom(), "Ada", options);
    await openForm(screen, "Hangman race");
    await screen.press("enter");
    await screen.sees(/Open the table.*Cannot read gone.txt/s);
  });

  it("offers no file to a visit that has none", async () => {
    const screen = await inLobby(await openRoom(), "Ada", {
      stored: stored({ words: "gone.txt" }, "hangman"),
    });
    await openForm(screen, "Hangman race");
    expect(screen.text()).toContain("gone.txt");
    await screen.press("escape");
    screen.visit.hasFiles = false;
    await openForm(screen, "Hangman race");
    expect(screen.text()).toContain("Own words");
    expect(screen.text()).not.toContain("gone.txt");
  });
});

describe("a waiting table", () => {
  it("adds a chosen bot, takes it away, and starts with seats to spare", async () => {
    const room = await openRoom();
    const screen = await inLobby(room, "Ada");
    await openForm(screen, "Snakepit");
    await screen.press("enter");
    await screen.sees("Ada's table");
    await screen.press("c", "enter");
    await screen.sees(/random +bot/);
    await screen.press("r");
    await screen.sees("Waiting for 1 more player");
    await screen.press("enter");
    await screen.sees("Enter start");
    await screen.press("enter");
    await expect.poll(() => room.room.census().playing).toBe(1);
  });

  it("takes its help away with it when the game starts", async () => {
    const room = await openRoom();
    const [screen, bo] = [
      knock(room, { game: "battleship", door: { name: "Ada" } }),
      await room.enter("Bo"),
    ];
    await screen.sees("Ada's table");
    await screen.press("?");
    await screen.sees("How to play");
    await bo.do({ type: "find", game: "battleship" });
    await screen.sees(/Carrier/i);
    room.room.remove("Ada");
    await screen.left;
    await screen.resize(81, 24);
    expect(screen.text()).toBe("");
  });

  it("can be left while the room is out of reach", async () => {
    const screen = knock(await openRoom(), { game: "battleship", door: { name: "Ada" } });
    await screen.sees("Ada's table");
    screen.door.isBlocked = true;
    await screen.door.cut();
    await screen.press("escape");
    expect(await screen.left).toBe("left");
  });
});

describe("in plain mode", () => {
  it("asks for a name, tells of new tables and chat, and sits by number", async () => {
    const room = await openRoom();
    room.room.invitation = INVITATION;
    const [ada, bo] = [inLines(room), await room.enter("Bo")];
    await ada.type("Ada");
    await ada.hears("No table is open yet.");
    await bo.do({ type: "say", text: "hello" });
    await ada.hears("Chat from Bo: hello");
    await bo.do({ type: "open", game: "hangman", seats: 3 });
    await ada.hears(/New\. Table 1: Hangman race, 2 seats free\. Bo\./);
    await ada.type("people");
    await ada.hears("Bo (waiting for Hangman race)");
    await ada.type("invite");
    await ada.hears(`The code is ${CODE}`);
    await ada.type("sit 9");
    await ada.hears("There is no such table.");
    await ada.type("sit 1");
    await ada.hears("Waiting for Bo to start.");
    await ada.type("say Ready!");
    await expect.poll(() => bo.last("said").text).toBe("Ready!");
    await ada.type("leave");
    await ada.type("back");
    expect(await ada.left).toBe("left");
    expect(tableOf(bo).sitters).toHaveLength(1);
  });

  it("opens a table and plays a bot, but not in real time", async () => {
    const ada = inLines(await openRoom(), { name: "Ada" });
    await ada.type("open snakepit");
    await ada.hears("moves in real time");
    await ada.type("open");
    await ada.type("batt");
    await ada.type("");
    await ada.hears("10 by 10");
    await ada.type("bot");
    await ada.hears(/Carrier/i);
  });

  it("fails with the room's reason where nobody is left to answer it", async () => {
    const room = await openRoom({ code: CODE });
    const script = inLines(room, { name: "Ada", code: "wrong" }, { piped: true });
    expect((await script.left).about).toBe("code");
    const typist = inLines(room, { code: CODE });
    await typist.type(undefined);
    expect((await typist.left).about).toBe("name");
  });

  it("asks again for a name that was refused, under ssh -T too", async () => {
    const room = await openRoom();
    await room.enter("Bo");
    const ada = inLines(room, {}, { hasTypist: false });
    await ada.type("Bo");
    await ada.hears(/another/i);
    await ada.type("Ada");
    await ada.hears("You are Ada");
  });

  it("tells a racer who has become the host", async () => {
    const room = await openRoom();
    const teacher = await room.enter("Teacher");
    await raceFor(room, teacher, []);
    const ada = inLines(room, { name: "Ada" });
    await ada.type("sit");
    await ada.hears("Type /standings");
    await teacher.do({ type: "leave" });
    await ada.hears("You are now the host.");
  });

  it("gives up its seat when input ends", async () => {
    const room = await openRoom();
    const bo = await room.enter("Bo");
    await bo.do({ type: "open", game: "hangman", seats: 3 });
    const ada = inLines(room, { name: "Ada" });
    await ada.type("sit");
    await ada.hears("Waiting for Bo to start.");
    await ada.type(undefined);
    expect(await ada.left).toBe("left");
    await expect.poll(() => tableOf(bo).sitters).toHaveLength(1);
  });
});
