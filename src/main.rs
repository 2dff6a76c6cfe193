//! The `wickward` binary.

fn main() -> std::process::ExitCode {
    wickward::main()
}
