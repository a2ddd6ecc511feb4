//! The settings of every property test.

use proptest::test_runner::{Config, RngSeed};

pub fn seeded() -> Config {
    Config {
        cases: 1024,
        rng_seed: RngSeed::Fixed(1266),
        failure_persistence: None,
        ..Config::default()
    }
}
