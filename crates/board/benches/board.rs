//! The speed of a slide, a turn and a long simulation.
#![expect(missing_docs, reason = "criterion's macro makes a public function")]

use std::hint::black_box;

use criterion::{Criterion, Throughput, criterion_group, criterion_main};
use twenty48_board::{Direction, Game, Rules, Simulation, Size};

fn game_under_way(size: Size) -> Game {
    let mut game = Game::new(Rules { size, ..Rules::default() }, 1);
    for direction in Direction::ALL.into_iter().cycle().take(size.get().pow(3)) {
        game.play(direction);
    }
    game
}

fn slide(criterion: &mut Criterion) {
    for size in [Size::default(), Size::ALL[5]] {
        let board = game_under_way(size).position().board;
        criterion.bench_function(&format!("slide/{0}x{0}", size.get()), |bencher| {
            bencher.iter(|| black_box(&board).slide(black_box(Direction::Left)));
        });
    }
}

fn simulate(criterion: &mut Criterion) {
    let board = game_under_way(Size::default()).position().board;
    let mut group = criterion.benchmark_group("simulate");
    for moves in [1_000_000, 10_000_000] {
        group.sample_size(10).throughput(Throughput::Elements(moves as u64));
        group.bench_function(moves.to_string(), |bencher| {
            let moves = Direction::ALL.into_iter().cycle().take(moves);
            bencher.iter(|| {
                let mut simulation = Simulation::new(black_box(board));
                simulation.repeat(moves.clone(), 1).map(|()| simulation)
            });
        });
    }
}

criterion_group!(benches, slide, simulate);
criterion_main!(benches);
