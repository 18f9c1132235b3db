//! How much memory there is, and what happens when it runs out.

use std::fs;
use std::sync::Arc;

/// When a small allocation fails, Rust says so and aborts. That is made an error like the rest.
pub fn exit_on_abort() {
    _ = signal_hook::flag::register_conditional_shutdown(
        signal_hook::consts::SIGABRT,
        2,
        Arc::new(true.into()),
    );
}

/// Reads a size such as `512M`, `1.5G` or `8GiB`.
pub fn parse_size(text: &str) -> Result<usize, &'static str> {
    let upper = text.to_ascii_uppercase();
    let (number, unit) = upper.split_at(upper.find(char::is_alphabetic).unwrap_or(upper.len()));
    let prefix = unit.trim_end_matches('B').trim_end_matches('I');
    let power = ["", "K", "M", "G", "T"].iter().position(|&name| name == prefix);
    let bytes = match (number.trim().parse::<f64>(), power) {
        (Ok(number), Some(power)) => (number * (1u64 << (10 * power)) as f64) as usize,
        _ => 0,
    };
    if bytes >= 1 << 20 {
        Ok(bytes)
    } else {
        Err("expected a size of at least 1M, such as 512M or 8G")
    }
}

pub const USUAL_LIMIT: usize = (1usize << 30).saturating_mul(4);

pub fn within_spare(limit: usize) -> usize {
    spare().map_or(limit, |spare| spare.min(limit))
}

/// The bytes that Linux would grant without killing the process later, in a container too.
fn spare() -> Option<usize> {
    let number_after = |file, label| {
        let text = fs::read_to_string(file).ok()?;
        text.split_once(label)?.1.split_whitespace().next()?.parse::<usize>().ok()
    };
    let free = number_after("/proc/meminfo", "MemAvailable:").map(|kib| kib.saturating_mul(1024));
    let granted = number_after("/sys/fs/cgroup/memory.max", "");
    free.into_iter().chain(granted).min().map(|bytes| bytes / 4 * 3)
}
