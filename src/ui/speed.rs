use std::time::Duration;

/// How fast seeds travel.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Speed {
    Slow,
    #[default]
    Normal,
    Fast,
    Off,
}

impl Speed {
    pub const ALL: [Speed; 4] = [Speed::Slow, Speed::Normal, Speed::Fast, Speed::Off];

    /// The name under which the choice is saved.
    pub const SETTING: &str = "speed";

    pub fn name(self) -> &'static str {
        match self {
            Speed::Slow => "slow",
            Speed::Normal => "normal",
            Speed::Fast => "fast",
            Speed::Off => "off",
        }
    }

    /// What a list of choices calls it.
    pub fn label(self) -> &'static str {
        match self {
            Speed::Slow => "Slow",
            Speed::Normal => "Normal",
            Speed::Fast => "Fast",
            Speed::Off => "Off (no animation)",
        }
    }

    /// The speed that a saved value names, or the usual one.
    pub fn saved(value: Option<&str>) -> Speed {
        Speed::ALL.into_iter().find(|speed| Some(speed.name()) == value).unwrap_or_default()
    }

    /// The time from one seed to the next.
    pub fn beat(self) -> Duration {
        Duration::from_millis(match self {
            Speed::Slow => 400,
            Speed::Normal => 180,
            Speed::Fast => 70,
            Speed::Off => 0,
        })
    }
}
