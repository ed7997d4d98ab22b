package io.sluice.catalog.cache;

/** Something that the {@link Cache} holds and evicts as a whole. Its fields are guarded by the cache. */
abstract class Entry {
    static final long NEVER = Long.MIN_VALUE;

    long bytes;

    /** When the last two statements that used it began. */
    long lastUse = NEVER;

    long previousUse = NEVER;

    /** When a statement, however long ago it began, last read or grew it. */
    long touched;

    final void noteUse(long statement) {
        if (statement > lastUse) {
            previousUse = lastUse;
            lastUse = statement;
        }
    }
}
