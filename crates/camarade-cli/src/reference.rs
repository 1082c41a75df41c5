//! Writes the manual's page of commands and options, from their definitions.

use clap::{Arg, Command, CommandFactory};

const PAGE: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs/commands.md");
const OPENING: &str = "# Commands and options

<!-- Generated: CAMARADE_BLESS=1 cargo test -p camarade-cli --bin camarade reference -->

What `camarade --help` says, on one page. Every command also takes `--json`, which prints one object a
line. [The program](cli.md) describes the output.
";

fn usage(arg: &Arg) -> String {
    let value = arg.get_value_names().and_then(|names| names.first()).map(ToString::to_string);
    let value = value.filter(|_| arg.get_action().takes_values());
    let flag = arg.get_long().map(|long| format!("--{long}"));
    Vec::from_iter(flag.into_iter().chain(value)).join(" ")
}

fn row(arg: &Arg) -> String {
    let mut help = arg.get_help().map(ToString::to_string).unwrap_or_default();
    if arg.get_action().takes_values() {
        let choices = arg.get_possible_values();
        let choices =
            Vec::from_iter(choices.iter().map(|choice| format!("`{}`", choice.get_name())));
        if !choices.is_empty() {
            help += &format!(": {}", choices.join(", "));
        }
        let defaults = arg.get_default_values().iter();
        help.extend(defaults.map(|value| format!(" [default: {}]", value.display())));
    }
    format!("| `{}` | {} |\n", usage(arg), help.replace('|', "\\|"))
}

fn section(command: &Command) -> String {
    let (name, about) = (command.get_name(), command.get_about().unwrap_or_default());
    let is_own = |arg: &&Arg| !arg.is_global_set() && !arg.is_hide_set() && arg.get_id() != "help";
    let needed = command.get_arguments().filter(|arg| arg.is_positional() || arg.is_required_set());
    let needed = String::from_iter(needed.map(|arg| match arg.is_required_set() {
        true => format!(" {}", usage(arg)),
        false => format!(" [{}]", usage(arg)),
    }));
    let rows = String::from_iter(command.get_arguments().filter(is_own).map(row));
    format!(
        "\n## {name}\n\n`camarade {name}{needed}`: {about}.\n\n| Argument | Meaning |\n|---|---|\n{rows}"
    )
}

#[test]
fn the_page_of_commands_is_up_to_date() {
    let mut program = crate::Cli::command();
    program.build();
    let commands = program.get_subcommands().filter(|command| command.get_name() != "help");
    let page = String::from(OPENING) + &String::from_iter(commands.map(section));
    if std::env::var_os("CAMARADE_BLESS").is_some() {
        std::fs::write(PAGE, &page).unwrap();
    }
    assert!(std::fs::read_to_string(PAGE).unwrap() == page, "run this test with CAMARADE_BLESS=1");
}
