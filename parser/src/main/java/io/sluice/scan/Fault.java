package io.sluice.scan;

/** A place in a buffer where the bytes are not well-formed CSV. */
public record Fault(Kind kind, int position) {
    /** What is wrong there. */
    public enum Kind {
        /** The quote at the position is never closed. */
        UNCLOSED_QUOTE,
        /** The quote at the position is neither doubled nor at the end of its field. */
        TEXT_AFTER_QUOTE,
        /** The bytes from the position on are not UTF-8. */
        INVALID_UTF8
    }
}
