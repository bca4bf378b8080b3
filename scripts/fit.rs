//! `npm run fit`: remakes the weights of the beam's score, in about ten minutes on one core.

const FILE: &str = "src/search/approximate/beam/scoring/weights.bin";

fn main() -> std::io::Result<()> {
    let weights = tilestar::fit_beam_weights(|report| {
        let (done, rounds) = report.rounds;
        eprintln!("width {}, round {done} of {rounds}: {:.0} moves a round", report.width, report.mean_moves);
    });
    std::fs::write(std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join(FILE), weights)?;
    eprintln!("Wrote {FILE}. Build again to use it.");
    Ok(())
}
