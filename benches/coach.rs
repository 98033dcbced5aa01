//! The coach's calibration, its ladder of players, its reasons, and its grades on 3×3.
//!
//! Run with `cargo bench --bench coach --features _bench [-- PART]`.

fn main() {
    let arguments = std::env::args().skip(1).filter(|it| it != "--bench");
    twenty48::run_coach_benchmark(&Vec::from_iter(arguments));
}
