//! Criterion benchmarks of the whole exact row, and of questions about it.

use std::{hint::black_box, time::Duration};

use criterion::{Criterion, criterion_group, criterion_main};
use dicescope::{dice::Pool, distribution::Distribution};

fn pool(notation: &str) -> Pool {
    notation.parse().expect("the notation is a constant")
}

fn rows(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("row");
    group
        .sample_size(10)
        .warm_up_time(Duration::from_millis(500))
        .measurement_time(Duration::from_secs(2));
    let growth = ["10d6", "100d6", "1000d6", "10000d6"];
    let kinds =
        ["3000d20", "1000d100", "2000d6+2000d8", "8000d{1..5,6:3}", "100d20kh50", "d1000000"];
    for notation in growth.into_iter().chain(kinds) {
        let pool = pool(notation);
        group.bench_function(notation, |bencher| {
            bencher.iter(|| Distribution::of(black_box(&pool)))
        });
    }
}

fn questions(criterion: &mut Criterion) {
    let row = Distribution::of(&pool("10000d6")).expect("it is within the limits");
    criterion.bench_function("range of 10000d6", |bencher| {
        bencher.iter(|| row.probability(black_box(34_000..=35_100)))
    });
    let chance = row.probability(..=35_000);
    criterion.bench_function("reduced fraction of 10000d6", |bencher| {
        bencher.iter(|| black_box(&chance).to_string())
    });
}

criterion_group!(benches, rows, questions);
criterion_main!(benches);
