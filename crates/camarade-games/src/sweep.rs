//! Many runs, over seeds, casts and settings.
