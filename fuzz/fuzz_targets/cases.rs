#![no_main]

use knightmeet::{Batch, Board};
use knightmeet_fuzz::printable;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    // Repeating the input makes it long enough for the clean lines' fast path.
    let input = bytes.repeat(if bytes.len().is_multiple_of(2) { 1 } else { 16 });
    let (batch, mut out) = (Batch::new(&Board::default()), Vec::new());
    let streamed = printable(batch.run(&input[..], &mut out, &Default::default(), |_| ()));
    let plain = printable(batch.solve_text(&input[..], |_| ()));
    assert_eq!(streamed.is_some(), plain.is_some());
    if let Some(costs) = plain {
        assert_eq!(
            out.iter().filter(|&&byte| byte == b'\n').count(),
            costs.len()
        );
    }
});
