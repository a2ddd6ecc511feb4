//! Drives a binary. Every wait has a deadline, so that a hang fails its test.

use std::io::{Read, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc;
use std::thread;
use std::time::{Duration, Instant};

const DEADLINE: Duration = Duration::from_secs(60);

/// How a run ended: exit status, standard output and standard error.
pub type Outcome = (i32, String, String);

pub fn outcome(status: i32, stdout: &str, stderr: &str) -> Outcome {
    (status, stdout.into(), stderr.into())
}

/// `program` with all three streams piped.
pub fn command(program: &str, arguments: &[&str]) -> Command {
    let mut command = Command::new(program);
    command.args(arguments).current_dir(env!("CARGO_MANIFEST_DIR"));
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

/// Runs `command` on `input`.
pub fn run(command: &mut Command, input: impl AsRef<[u8]>) -> Outcome {
    finish(command.spawn().unwrap(), [input.as_ref().to_vec()])
}

/// Runs `command` on `start`, followed by `unit` without end.
pub fn run_endless(command: &mut Command, start: &str, unit: &str) -> Outcome {
    let rest = std::iter::repeat(unit.repeat(1024).into_bytes());
    finish(command.spawn().unwrap(), [start.into()].into_iter().chain(rest))
}

/// Feeds `child` for as long as it reads, and waits for it to end.
pub fn finish(
    mut child: Child,
    input: impl IntoIterator<Item = Vec<u8>> + Send + 'static,
) -> Outcome {
    if let Some(mut stdin) = child.stdin.take() {
        thread::spawn(move || input.into_iter().try_for_each(|part| stdin.write_all(&part)));
    }
    let stdout = child.stdout.take().map(|pipe| thread::spawn(|| std::io::read_to_string(pipe)));
    let stderr = child.stderr.take().map(|pipe| thread::spawn(|| std::io::read_to_string(pipe)));
    let start = Instant::now();
    while child.try_wait().unwrap().is_none() {
        if start.elapsed() > DEADLINE {
            child.kill().unwrap();
        }
        thread::sleep(Duration::from_micros(100));
    }
    let status = child.wait().unwrap().code().expect("it hung or crashed");
    let [stdout, stderr] = [stdout, stderr]
        .map(|reader| reader.map_or(String::new(), |reader| reader.join().unwrap().unwrap()));
    (status, stdout, stderr)
}

/// Asserts that `expected` comes next from a running program, and hands the pipe back.
pub fn expect<R: Read + Send + 'static>(mut pipe: R, expected: &str) -> R {
    let (sender, receiver) = mpsc::channel();
    let mut bytes = vec![0; expected.len()];
    thread::spawn(move || {
        pipe.read_exact(&mut bytes).unwrap();
        sender.send((pipe, bytes))
    });
    let (pipe, bytes) = receiver.recv_timeout(DEADLINE).unwrap();
    assert_eq!(String::from_utf8_lossy(&bytes), expected);
    pipe
}
