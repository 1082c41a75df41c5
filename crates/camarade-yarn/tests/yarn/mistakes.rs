use camarade::Random;
use camarade_yarn::limits::{self, BRACKETS, NESTING, OPERATORS};

use super::*;

#[test]
fn a_misspelt_function_is_shown_with_its_file_line_and_name() {
    let refusal = compile(&node("Bo: Hi.\n<<if likng(\"Bo\") > 3>>\n<<endif>>"), "").unwrap_err();
    let expected = r#"there is no function "likng"; did you mean "liking"?
 --> inn.yarn:4
  |
4 | <<if likng("Bo") > 3>>
  |      ^^^^^"#;
    assert_eq!(refusal.to_string(), expected);
}

#[test]
fn each_kind_of_mistake_is_named_at_its_line() {
    let deep = format!("{{{}1{}}}", "(".repeat(50), ")".repeat(50));
    let cases = [
        ("<<fele bo fear>>", "command \"fele\"; did you mean \"feel\""),
        ("<<fade_in 2>>", "List the game's own in `commands`"),
        ("Boo: Hi.", "character \"Boo\"; did you mean \"bo\""),
        ("The sign says: keep out", "Narrator:"),
        ("{liking(\"Zed\")}", "character \"Zed\""),
        ("<<did you thnk bo>>", "action \"thnk\"; did you mean \"thank\""),
        ("<<did {\"you\"} thnk bo {1}>>", "action \"thnk\""),
        ("{gauge(\"bo\", \"thirts\")}", "\"thirts\""),
        ("<<feel bo fera>>", "did you mean \"fear\""),
        ("<<feel bo fear 7>>", "must be from 0 to 1"),
        ("<<cue bo tost>>", "\"tost\""),
        ("<<wait soon>>", "\"soon\" is not a length of time"),
        ("-> Hm #silence:soon", "\"soon\" is not a length of time"),
        ("<<jump Strat>>", "node \"Strat\"; did you mean \"Start\""),
        ("{liking(\"bo\", \"you\")}", "\"liking\" expects 1 parameter, but received 2"),
        ("{visited()}", "\"visited\""),
        ("{liking(3)}", "expects a String"),
        ("<<did you>>", "<<did WHO ACTION [TO] [SIZE]>>"),
        ("=> Bo: Hi.", "Yarn 3"),
        ("<<once>>", "\"once\" is Yarn 3"),
        ("-> Hi <<once>>", "\"once\" is Yarn 3"),
        ("<<detour Start>>", "\"detour\" is Yarn 3"),
        ("<<enum Food>>", "\"enum\" is Yarn 3"),
        ("Bo: Hi. <<if true>>", "Yarn 3"),
        ("<<declare $rich = $gold > 3>>", "\"$rich\" must start as"),
        ("<<set $gold>>", "write <<set $name to value>>"),
        ("<<set $gold = >>", "needs a value"),
        ("<<set gold to 1>>", "write <<set $name to value>>"),
        ("<<if true>>", "has no <<endif>>"),
        ("<<endif>>", "no <<if>> is open"),
        ("Bo: {1 +}", "needs a value"),
        ("Bo: I am #1 here", "is no hashtag"),
        ("<<>>", "starts with its name"),
        ("->", "starts with its words"),
        (&deep, "levels of brackets"),
    ];
    for (body, expected) in cases {
        let Err(Error::Unsound(mistakes)) = compile(&node(body), "") else { panic!("{body}") };
        let [mistake] = &mistakes[..] else { panic!("{body}: {mistakes:#?}") };
        assert!(mistake.message.contains(expected), "{body}: {mistake}");
        assert_eq!((&*mistake.file, mistake.line, &*mistake.excerpt), ("inn.yarn", 3, body));
    }
}

#[test]
fn mistakes_in_a_files_shape_and_in_the_scenario_are_named() {
    let hello = node("Bo: Hello.");
    let cases = [
        ("", "", "expected a node"),
        ("title:\n---\nHi\n===", "", "is no title"),
        ("title: A\nwhen: always\n---\nHi\n===", "", "\"when\" is Yarn 3"),
        ("title: A\n---\nHi", "", "never closed"),
        ("title: A\n---\nHi\ntitle: B\n---\nHo\n===", "", "Is a === missing"),
        (&hello.repeat(2), "", "More than one node is named Start"),
        (&hello, "start = 'Strat'", "conversations.talk.start"),
        (&hello, "on_silence = 'Hm'", "there is no node \"Hm\""),
        (&hello, "[conversations.empty]", "needs `file`, `source` or `start`"),
    ];
    for (yarn, fields, expected) in cases {
        let refusal = compile(yarn, fields).unwrap_err().to_string();
        assert!(refusal.contains(expected), "{yarn}: {refusal}");
    }
}

#[test]
fn the_deepest_yarn_compiles_on_a_stack_as_small_as_windows_gives() {
    let options = String::from_iter((0..NESTING).map(|level| "  ".repeat(level) + "-> On\n"));
    let (open, close) = ("(".repeat(BRACKETS), ")".repeat(BRACKETS));
    let line = format!("Bo: {{{open}{}true{close}}}", "!".repeat(OPERATORS - 1));
    let yarn = node(&format!("{options}{}{line}", "  ".repeat(NESTING)));
    let count_lines = move || compile(&yarn, "").unwrap().lines().len();
    let thread = std::thread::Builder::new().stack_size(1 << 20).spawn(count_lines).unwrap();
    assert_eq!(thread.join().unwrap(), NESTING + 1);
}

#[test]
fn yarn_that_nests_too_deep_is_one_mistake() {
    let body = "<<if true>>\n".repeat(NESTING + 1) + &"<<endif>>\n".repeat(NESTING + 1);
    let refusal = compile(&node(&body), "").unwrap_err().to_string();
    assert_eq!(refusal.matches("nest at most").count(), 1, "{refusal}");
    assert!(!refusal.contains("never closed"), "{refusal}");
}

#[test]
fn what_is_only_doubtful_is_a_warning() {
    let yarn = node(
        "{visited(\"Gone\")}\n[[Leave|Exit]]\nBo: [sighs] No.\n{remembers(\"bo\", \"thnak\")}",
    );
    let script = compile(&yarn, "").unwrap();
    assert_eq!(Vec::from_iter(script.warnings().iter().map(|warning| warning.line)), [3, 4, 5, 6]);
    assert_eq!(Game::begun(&yarn, "").pass(60_000).heard()[2], "[sighs] No.");
}

#[test]
fn a_file_as_editors_save_it_gives_the_same_lines() {
    let clean = node("Bo: Hi.\n-> Ho\n    Bo: Hum.");
    let untidy =
        format!("\u{feff}{}", clean.trim_end().replace('\n', " \r\n").replace("    ", "\t"));
    for opening in ["// A note\n", "\n", "  "] {
        assert_eq!(compile(&format!("{opening}{clean}"), "").unwrap().lines().len(), 3);
    }
    assert_eq!(compile(&untidy, "").unwrap().lines(), compile(&clean, "").unwrap().lines());
}

#[test]
fn a_file_alone_may_have_any_speakers_and_commands_but_no_unknown_function() {
    let alone = |body| Script::compile_alone("a.yarn", &node(body), &Vocabulary::default());
    let script = alone("Zed: {liking(\"Zed\")}\n<<fade_in 1>>").unwrap();
    assert_eq!(Vec::from_iter(script.commands()), ["fade_in"]);
    assert!(alone("{likng(\"Zed\")}").is_err());
}

/// WebAssembly cannot catch a panic, so none may be left to the last resort.
#[test]
fn mangled_yarn_never_makes_the_compiler_panic() {
    let seed = "#file\ntitle: Start\ntags: a b\n---\n<<declare $n = 1 as number>>\nBo: Hi {$n + 1} [b]x[/b] #a #line:x\n\
        -> One <<if not $b and visited(\"B\")>> #t\n    <<set $n += -dice(2)>>\n    <<if $n >= (2)>>\n        <<jump B>>\n    <<endif>>\n\
        -> Two\n    -> Three\n        <<stop>>\n<<if $s == \"a\">>\n<<wait {$n}>>\n<<elseif true>>\n<<else>>\n<<endif>>\n===\n\
        title: B\n---\n<<jump {\"Start\"}>> // back\n===\n";
    let pieces = Vec::from_iter(seed.split_inclusive(|c: char| !c.is_alphanumeric()));
    let strays = [
        "<<", ">>", "{", "}", "\n", "\n\n", "\t", "\\", "\"", "#", "$u", "é", "²", "ª", "\u{a0}",
        "null", "-", "->", "(", ")", ":", "=", ".", "as ", "to ", "is ", "[", "/", "===", "---",
        "rawText", "if ", "else",
    ];
    let rounds = std::env::var("CAMARADE_SIMULATIONS").map_or(150, |count| count.parse().unwrap());
    let mut sound = 0;
    for round in 0..rounds {
        let (mut luck, mut mangled) = (Random::new(round), pieces.clone());
        for _ in 0..=luck.below(3) {
            let mut any = |count: usize| luck.below(count as u32) as usize;
            let (at, other) = (any(mangled.len()), any(pieces.len()));
            match any(4) {
                0 => _ = mangled.remove(at),
                1 => mangled[at] = pieces[other],
                2 => mangled[at] = strays[any(strays.len())],
                _ => mangled.insert(at, strays[any(strays.len())]),
            }
        }
        let yarn = mangled.concat();
        match Script::compile(&scenario(&yarn, ""), &Vocabulary::default()) {
            Ok(script) => {
                let mut world = World::new(&scenario(&yarn, ""), round).unwrap();
                let mut talk = Conversations::new(&script, &mut world);
                talk.simulate(&mut world, true);
                Game { world, talk, log: Vec::new() }.pass(20_000);
                sound += 1;
            }
            Err(why) => {
                assert!(!why.to_string().contains("did not say where"), "round {round}:\n{yarn}")
            }
        }
    }
    assert!(sound > 0);
}

#[test]
fn a_long_file_keeps_its_line_numbers_and_its_variables() {
    // With many declarations, the compiler is given it in several pieces.
    let nodes = |body: fn(usize) -> String| {
        String::from_iter((0..100).map(|n| format!("title: N{n}\n---\n{}\n===\n", body(n))))
    };
    let refusal = |yarn: String| compile(&yarn, "").unwrap_err().to_string();
    let used_early = nodes(|n| match n {
        99 => "<<declare $gold = 3>>".into(),
        _ if n % 2 == 1 => format!("<<declare $v{n} = 0>>"),
        _ => "Bo: {$gold + 1}".into(),
    });
    let script = compile(&used_early, "").unwrap();
    assert_eq!(
        script.lines().iter().map(|line| (line.row, &*line.file)).max(),
        Some((395, "inn.yarn"))
    );

    let twice = nodes(|n| format!("<<declare $v{} = 0>>", if n == 80 { 50 } else { n }));
    let expected = "$v50 has already been declared in inn.yarn, line 203\n   --> inn.yarn:323\n";
    assert!(refusal(twice.clone()).starts_with(expected), "{}", refusal(twice));
    let astray = nodes(|n| match n {
        70 => "<<jump Nowhere>>".into(),
        _ => format!("<<declare $v{n} = 0>>"),
    });
    assert!(refusal(astray).contains(" --> inn.yarn:283\n"));
}

#[test]
fn too_many_lines_or_declarations_are_refused_before_they_are_compiled() {
    for (line, most) in
        [("Bo: Hi\n", limits::LINES), ("<<declare $a = 0>>\n", limits::DECLARATIONS)]
    {
        let refusal = compile(&node(&line.repeat(most + 1)), "").unwrap_err().to_string();
        assert!(refusal.contains(&format!("at most {most} ")), "{refusal}");
    }
}
