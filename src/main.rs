//! The `kalah` program. This file alone turns failures into exit codes.

use std::io::Write;
use std::process::ExitCode;

use kalah_tutor::Failure;

fn main() -> ExitCode {
    // With standard error closed there is nobody left to tell, so failures to write are dropped.
    match kalah_tutor::run() {
        Ok(()) | Err(Failure::ClosedPipe) => ExitCode::SUCCESS,
        Err(Failure::BadInput(message)) => {
            let _ = writeln!(std::io::stderr(), "{message}");
            ExitCode::from(1)
        }
        Err(Failure::Usage(error)) => {
            let _ = error.print();
            // `--help` and `--version` arrive here too.
            ExitCode::from(if error.use_stderr() { 2 } else { 0 })
        }
        Err(Failure::Interrupted) => ExitCode::from(130),
    }
}
