import { expect, test } from "@playwright/test";
import { type Asked, type Table, commandFor, intentsOf, optionFor } from "../src/senses/interpret";

const kindsOf = (text: string, asked?: Asked) => intentsOf(text, { asked }).map(({ kind }) => kind);

// prettier-ignore
const MEANINGS = {
  greeting: ["Hello!", "hey there", "Good morning, Maximus.", "Nice to see you", "How are you?"],
  goodbye: ["Bye", "See you tomorrow.", "I've got to go", "No, goodbye."],
  yes: ["yes", "Sure, why not?", "OK", "I don't mind", "That’s me", "I'd love to", "no problem", "No... yes"],
  no: ["No.", "nope", "Let's not play.", "I don't want to play", "Absolutely not", "That's not me", "Okay, let's not", "maybe later", "No more games", "I'm not ready", "I'm tired of playing"],
  play: ["Let's play!", "Shall we play again?", "one more round", "Why don't we play?", "I can't wait to play", "no let's play"],
  joke: ["Knock, knock.", "Why did the chicken cross the road?", "What do you call a fish with no eyes?", "A horse walks into a bar"],
  insult: ["You're an idiot", "Hello, stupid.", "shut up", "You are not funny", "I don't like you", "Your hat is ugly"],
  compliment: ["You look great", "I love your helmet", "You're so clever"],
  apology: ["I'm sorry", "forgive me"],
  request: ["Could you open the gate?", "let me in"],
  other: ["The weather is awful", "You're not stupid", "I don't hate you", "I'm not sure", "I feel stupid", "I don't have to go", "I am not at all sorry", "I have no pass", "It's Monday", "I'm Not telling you", "I see you", "My dog must go to the vet"],
};

for (const [kind, sayings] of Object.entries(MEANINGS)) {
  test(`words are read as: ${kind}`, () => {
    expect(sayings.filter((text) => kindsOf(text)[0] !== kind).map((t) => [t, kindsOf(t)])).toEqual(
      [],
    );
  });
}

test("a refusal is never also a yes, and no words are no intent", () => {
  for (const text of MEANINGS.no) expect(kindsOf(text), text).toEqual(["no"]);
  expect(intentsOf(" \u0007 ... ")).toEqual([]);
});

test("a name is taken from an introduction, and a bare one only when asked for", () => {
  const nameOf = (text: string, asked?: "name") =>
    intentsOf(text, { asked }).find((intent) => intent.kind === "name")?.name;
  expect(nameOf("Hi, my name is ada lovelace and I like sums")).toBe("Ada Lovelace");
  expect(nameOf("I'm not Bob, I'm Zoë.")).toBe("Zoë");
  expect(nameOf("Ada")).toBeUndefined();
  expect(nameOf("i'm starving")).toBeUndefined();
  expect(nameOf("Don't call me Shirley")).toBeUndefined();
  // prettier-ignore
  for (const name of ["Ada", "Jean-Luc", "O'Neil", "李明", "Will", "Nguyễn Văn An", "José María de la Cruz", "علی\u200cرضا", "प्रिया", "Mary J. Blige", "Dr. Jones", "Player 1"])
    expect(nameOf(`Hello, ${name}.`, "name")).toBe(name);
  for (const text of [
    "no",
    "Howdy",
    "I'd rather not say",
    "my name is not Bob",
    "go away",
    "<b>",
    "dunno",
    "My turn",
  ])
    expect(nameOf(text, "name"), text).toBeUndefined();
});

test("only a plain yes is consent", () => {
  for (const text of [
    "Yes.",
    "yes please",
    "Sure, why not?",
    "You may",
    "I don't mind",
    "OK, go on",
  ])
    expect(kindsOf(text, "consent"), text).toEqual(["yes"]);
  for (const text of ["No", "Sure, but don't store it", "No, let's play", "I'd rather not"])
    expect(kindsOf(text, "consent"), text).toEqual(["no"]);
  for (const text of [
    "Is that ok?",
    "ok?",
    "okay wait",
    "Are you sure it's safe",
    "Ready",
    "Thank you.",
  ])
    expect(kindsOf(text, "consent"), text).not.toContain("yes");
});

test("an opinion that was asked for is a yes or a no, unless it is of the listener", () => {
  for (const text of ["Very funny", "hilarious", "sometimes", "All the time!", "I have", "haha"])
    expect(kindsOf(text, "opinion"), text).toEqual(["yes"]);
  for (const text of ["Not funny", "not a bit", "I haven't", "That's stupid", "No, it's boring"])
    expect(kindsOf(text, "opinion"), text).toEqual(["no"]);
  expect(kindsOf("You're not funny", "opinion")).toEqual(["insult"]);
  expect(kindsOf("No, goodbye", "opinion")[0]).toBe("goodbye");
});

test("a game's table turns the first intent that it knows into a command", () => {
  const table: Table<string> = { greeting: () => "wave", name: ({ name }) => `meet ${name}` };
  expect(commandFor(table, intentsOf("Hello, idiot"))).toBe("wave");
  expect(commandFor(table, intentsOf("Hello, I'm Ada"))).toBe("meet Ada");
  expect(commandFor(table, intentsOf("Goodbye"))).toBeUndefined();
});

test("an option is chosen by its words or its number, and not by their denial", () => {
  const options = [{ text: "I was rude to you, and I'm sorry." }, { text: "Does she bite?" }];
  expect(optionFor("does it bite", options)).toBe(options[1]);
  expect(optionFor("The first one.", options)).toBe(options[0]);
  expect(optionFor("I'm not sorry I was rude", options)).toBeUndefined();
  expect(optionFor("lovely weather", options)).toBeUndefined();
  expect(optionFor("5", options)).toBeUndefined();
});
