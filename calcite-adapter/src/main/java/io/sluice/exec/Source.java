package io.sluice.exec;

/**
 * The rows of a running operator. They are cut into morsels, which are units of work that threads claim one at a time.
 * Morsels are numbered 0, 1, 2 and so on without gaps. That numbering is the order of the rows, whichever thread reads
 * them.
 */
public interface Source extends AutoCloseable {
    /** A cursor for one thread. Threads may call this at the same time. */
    MorselCursor newCursor();

    /** The most cursors that could have work. Small inputs say 1, and then stay on the query's own thread. */
    int parallelism();

    /** Releases files and memory, and closes the sources beneath. No cursor is in use; it may be called twice. */
    @Override
    void close();
}
