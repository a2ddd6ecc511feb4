//! What a proof about a large square adds to a user's build.

use crate::job::race;
use crate::support::downstream::{LARGE_PROOFS, build, proof};

pub fn run() {
    let conditions = ["true", "is_magic(&square::<15>())"].into_iter().chain(LARGE_PROOFS);
    // Each call writes the source again, so Cargo cannot skip the build.
    let builds: Vec<_> =
        conditions.map(|it| (it, move || build("timed", &proof(it)).unwrap())).collect();
    let entrants: Vec<_> = builds.iter().map(|(name, run)| (*name, run as &dyn Fn())).collect();
    race("Building a crate that asserts one constant", 3, &entrants);
}
