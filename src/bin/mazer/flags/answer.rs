//! The flags that say what kind of answer is to be judged.

use mazer::Expect;

use super::one_of;

#[derive(clap::Args)]
#[command(next_help_heading = None)]
pub struct AnswerFlags {
    /// The answer is a path, length, cells or yes-no
    #[arg(long, value_name = "KIND", value_parser = one_of(Expect::NAMED), default_value = "path")]
    #[arg(hide_possible_values = true, hide_default_value = true)]
    pub expect: Expect,
    /// The path runs from the goal, as a stack empties
    #[arg(long, help_heading = "The answer")]
    pub backwards: bool,
}

impl AnswerFlags {
    pub fn check(&self) -> anyhow::Result<()> {
        let has_direction = self.expect == Expect::Path;
        anyhow::ensure!(has_direction || !self.backwards, "only a path can run --backwards");
        Ok(())
    }
}
