//! Builds programs, runs them, and measures them against each other.

use std::fs::{self, File};
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

/// A path for a build or an input.
pub fn scratch(name: &str) -> String {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("speed");
    fs::create_dir_all(&folder).unwrap();
    folder.join(name).to_str().unwrap().into()
}

pub fn input(name: &str, text: &str) -> String {
    fs::write(scratch(name), text).unwrap();
    scratch(name)
}

/// Builds with the command that users run, in a folder of its own, and gives the binary's path.
pub fn build(command: &[&str], binary: &str) -> String {
    let target = scratch(command[0]);
    succeed(
        Command::new(env!("CARGO")).arg("--quiet").args(command).env("CARGO_TARGET_DIR", &target),
    );
    format!("{target}/release/{binary}")
}

/// A copy of a program, as installing makes. The linker's own output can start up to a tenth
/// slower than the same bytes in a copy.
pub fn install(program: &str) -> String {
    let copy = format!("{program}-installed");
    fs::copy(program, &copy).unwrap();
    copy
}

#[track_caller]
pub fn succeed(command: &mut Command) {
    let status = command.status();
    assert!(matches!(status, Ok(status) if status.success()), "{command:?}: {status:?}");
}

/// A command line, and the file on its standard input.
#[derive(Clone, Copy)]
pub struct Job<'a>(pub &'a [&'a str], pub &'a str);

impl Job<'_> {
    fn command(self, wrapper: &[&str]) -> Command {
        let words = [wrapper, self.0].concat();
        let mut command = Command::new(words[0]);
        command.args(&words[1..]).stdin(File::open(self.1).unwrap()).stdout(Stdio::null());
        // Cargo's library path would slow the start of every dynamically linked program.
        command.env_remove("LD_LIBRARY_PATH").env("LC_ALL", "C");
        command
    }

    pub fn output(self) -> Vec<u8> {
        let output = self.command(&[]).stdout(Stdio::piped()).output().unwrap();
        assert!(output.status.success());
        output.stdout
    }

    pub fn run(self) {
        succeed(&mut self.command(&[]));
    }

    pub fn run_into_cat(self) {
        let mut child = self.command(&[]).stdout(Stdio::piped()).spawn().unwrap();
        succeed(Command::new("cat").stdin(child.stdout.take().unwrap()).stdout(Stdio::null()));
        assert!(child.wait().unwrap().success());
    }

    pub fn instructions(self) -> f64 {
        let report = scratch("callgrind.out");
        let option = format!("--callgrind-out-file={report}");
        succeed(&mut self.command(&["valgrind", "--quiet", "--tool=callgrind", &option]));
        let report = fs::read_to_string(report).unwrap();
        report.lines().find_map(|line| line.strip_prefix("summary: ")).unwrap().parse().unwrap()
    }

    /// Peak resident memory in MiB, by GNU `time`.
    fn memory(self) -> f64 {
        let report = scratch("time.out");
        succeed(&mut self.command(&["time", "--format=%M", "--output", &report]));
        fs::read_to_string(report).unwrap().trim().parse::<f64>().unwrap() / 1024.0
    }
}

pub fn peak_memory(jobs: &[(&str, Job)]) {
    println!("\nPeak memory");
    for (name, job) in jobs {
        println!("  {name:44}{:10.1} MiB", job.memory());
    }
}

/// Runs the entrants in turn, and prints each one's median time and its ratio to the first's.
/// Gives each one's median and best time.
pub fn race(title: &str, rounds: usize, entrants: &[(&str, &dyn Fn())]) -> Vec<(f64, f64)> {
    let mut times = vec![Vec::new(); entrants.len()];
    let mut turns: Vec<_> = (0..entrants.len()).collect();
    for round in 0..rounds {
        // A new order each round, since each run inherits the caches of the one before.
        turns.sort_by_key(|&i| BuildHasherDefault::<DefaultHasher>::new().hash_one((round, i)));
        for &i in &turns {
            let start = Instant::now();
            entrants[i].1();
            times[i].push(start.elapsed());
        }
    }
    let median = |times: &mut Vec<Duration>| times.select_nth_unstable(rounds / 2).1.as_secs_f64();
    let medians: Vec<_> = times.iter_mut().map(median).collect();
    println!("\n{title} (medians of {rounds})");
    for ((name, _), time) in entrants.iter().zip(&medians) {
        println!("  {name:44}{:10.3} ms{:9.2}x", time * 1e3, time / medians[0]);
    }
    let best = times.iter().map(|times| times.iter().min().unwrap().as_secs_f64());
    medians.into_iter().zip(best).collect()
}
