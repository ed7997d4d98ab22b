package io.sluice.profile;

import io.sluice.scan.Input;

/** Profiles a small file whole, and a large one from its head, its tail and samples in between. */
@SuppressWarnings("DoNotCallSuggester")
public final class Profiler {
    private Profiler() {}

    /** Profiles the bytes of a file, decompressed but in their own encoding. */
    public static FileProfile profile(Input raw, ReadOptions options) {
        throw new UnsupportedOperationException();
    }
}
