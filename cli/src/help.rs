//! The front page of the help, with the commands grouped by job.

use std::fmt::Write;

use clap::Command;

const GROUPS: [(&str, &str); 4] = [
    (
        "Puzzles",
        "generate solve check validate show play analyze census",
    ),
    ("Data sets", "verify merge select prompt score"),
    ("Contests", "contest statement export judge stress"),
    ("Shell", "completions"),
];

/// The end of the front page.
pub const FOOTER: &str = "\
Examples:
  mayan generate --algorithm 2 --steps 5 --count 10 --seed demo --out puzzles
  mayan show puzzles/mayan1.in --solution
  mayan play puzzles
  mayan analyze puzzles --html report.html
  mayan help solve

Exit codes:
  0  Done (an answer of -1 included)
  1  The thing checked is wrong, or the generator gave up
  2  Bad usage, unreadable input or an I/O error
  3  --timeout ran out";

/// Replaces the flat list of commands in `mayan`'s help, since clap has no headings for them.
pub fn grouped(mayan: Command) -> Command {
    let heading = *mayan.get_styles().get_header();
    let literal = *mayan.get_styles().get_literal();
    let mut list = String::new();
    for (title, names) in GROUPS {
        let commands = names.split(' ').filter_map(|it| mayan.find_subcommand(it));
        let _ = writeln!(list, "{heading}{title}:{heading:#}");
        for command in commands {
            let (name, about) = (command.get_name(), command.get_about().unwrap_or_default());
            let _ = writeln!(list, "  {literal}{name:<11}{literal:#}  {about}");
        }
        list.push('\n');
    }
    mayan.help_template(format!(
        "{{about-with-newline}}\n{{usage-heading}} {{usage}}\n\n\
         {list}{heading}Options:{heading:#}\n{{options}}{{after-help}}"
    ))
}

#[cfg(test)]
mod tests {
    use super::GROUPS;
    use crate::commands;

    #[test]
    fn the_definition_is_consistent() {
        commands::definition().debug_assert();
    }

    #[test]
    fn every_command_is_in_a_group() {
        for command in commands::definition().get_subcommands() {
            let name = command.get_name();
            let mut listed = GROUPS.iter().flat_map(|(_, names)| names.split(' '));
            assert!(listed.any(|it| it == name), "{name} is not in the help");
        }
    }
}
