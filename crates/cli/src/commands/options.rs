//! Options that several subcommands share.

use clap::builder::{PossibleValuesParser, TypedValueParser};
use twenty48_board::{Difficulty, Rules, Size, TileSet};
use twenty48_coach::{Effort, Player};

/// The rules that the coach should expect.
#[derive(Debug, clap::Args)]
pub struct RuleArgs {
    /// The largest tiles that appear
    #[arg(long, default_value = "fours", value_parser = tile_set())]
    tiles: TileSet,
    /// New tiles land where they hurt most
    #[arg(long)]
    brutal: bool,
}

impl RuleArgs {
    pub fn rules(&self, size: Size) -> Rules {
        let difficulty = if self.brutal { Difficulty::Brutal } else { Difficulty::Normal };
        Rules { size, tiles: self.tiles, difficulty }
    }
}

pub fn effort() -> impl TypedValueParser<Value = Effort> {
    one_of(["fast", "hint"], [Effort::Fast, Effort::Hint])
}

/// `None` is the coach.
pub fn player() -> impl TypedValueParser<Value = Option<Player>> {
    one_of(["coach", "steady", "random"], [None, Some(Player::Steady), Some(Player::Random)])
}

pub fn tile(text: &str) -> Result<u64, &'static str> {
    let value =
        text.trim().parse().ok().filter(|&value: &u64| value > 1 && value.is_power_of_two());
    value.ok_or("a tile is a power of two from 2 up, such as 2048")
}

fn tile_set() -> impl TypedValueParser<Value = TileSet> {
    one_of(["twos", "fours", "eights"], TileSet::ALL)
}

fn one_of<T: Copy + Send + Sync + 'static, const N: usize>(
    names: [&'static str; N],
    values: [T; N],
) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(names).try_map(move |given| {
        let index = names.iter().position(|&name| name == given);
        index.map(|index| values[index]).ok_or("unknown name")
    })
}
