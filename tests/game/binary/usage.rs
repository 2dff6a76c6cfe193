//! Help, wrong usage, and starting with no display.

use super::run;
use crate::battle::gestures::assert_says;

// Elsewhere a desktop is there without any variable, and the window would open.
#[cfg(target_os = "linux")]
#[test]
fn with_no_display_one_line_points_to_drive() {
    for arguments in [&[][..], &["drive", "--window"]] {
        let outcome = run(arguments);
        outcome.assert_fails(1, &["no display", "wickward drive"]);
        assert_eq!(outcome.err.lines().count(), 1);
    }
}

#[test]
fn wrong_usage_names_the_argument_and_exits_with_two() {
    for (arguments, named) in [
        ("dance", "dance"),
        ("--loud", "--loud"),
        ("drive --seed", "--seed"),
        ("drive --seed many", "many"),
        ("drive --size 1280", "1280x800"),
        ("drive --size 0x0", "0x0"),
        ("sim --bot oracle", "oracle"),
        ("sim --threads 0", "--threads"),
    ] {
        run(&arguments.split(' ').collect::<Vec<_>>()).assert_fails(2, &[named]);
    }
}

#[test]
fn every_command_that_help_lists_has_help_of_its_own() {
    let help = run(&["--help"]).success();
    let listed =
        help.lines().skip_while(|line| *line != "Commands:").skip(1).map_while(|line| line.split_whitespace().next());
    let commands: Vec<&str> = listed.filter(|command| *command != "help").collect();
    assert!(["drive", "check", "sim"].iter().all(|command| commands.contains(command)), "{commands:?}");
    for command in commands {
        assert_says(&run(&[command, "--help"]).success(), &format!(" {command} ["));
    }
    assert_says(&run(&["drive", "--help"]).success(), "rclick ID");
}
