//! Runs a hot loop with the instructions of a modern CPU, where the machine has them.

/// Evaluates `$body`, compiled once for any CPU and once for AVX2 and the bit instructions that
/// come with it. Whatever it calls must be `#[inline(always)]` to be compiled both ways.
///
/// A copy for every level of vectors would double the time that the searches take to compile.
macro_rules! with_avx2 {
    ($body:expr) => {
        match fearless_simd::Level::new() {
            #[cfg(target_arch = "x86_64")]
            level if let Some(avx2) = level.as_avx2() => fearless_simd::Simd::vectorize(
                avx2,
                #[inline(always)]
                || $body,
            ),
            _ => $body,
        }
    };
}
pub(crate) use with_avx2;
