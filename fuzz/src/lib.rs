//! What the fuzz targets share.

/// The value, after checking that an error in its place could be shown to a user.
pub fn printable<T>(result: knightmeet::Result<T>) -> Option<T> {
    result
        .inspect_err(|error| {
            assert!(!error.to_string().contains(char::is_control));
            if let Some(place) = error.location() {
                assert!(place.excerpt.get(place.span.clone()).is_some());
                assert!(!place.excerpt.contains(char::is_control));
            }
        })
        .ok()
}
